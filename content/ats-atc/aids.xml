<file type="lib">
  <!-- The EB device: a buzzer after a minute on the move with nothing touched, and the emergency brake 5 s later. -->
  <systems name="vigilance">
    <control name="eb-reset" kind="button" key="Delete" label="Vigilance reset"
             help="Stops the buzzer that sounds after a minute with nothing touched. At a stand, it releases the brake."
             auto="EB_ALARM &amp; !EB_RESET &amp; (!EB_TRIP | SPEED = 0)"/>
    <hud src="vigilance.html"/>
    <state name="EB_IDLE" rate="1" max="66" reset="EB_RESET | HORN | POWER_HANDLE - BRAKE_HANDLE &lt;> EB_HANDLES | SPEED &lt; 5 | AUTOMATIC"/>
    <state name="EB_HANDLES" value="POWER_HANDLE - BRAKE_HANDLE"/>
    <state name="EB_TRIP" value="EB_TRIP | EB_IDLE > 65" reset="EB_RESET &amp; SPEED = 0"/>
    <state name="EB_ALARM" value="EB_TRIP | EB_IDLE > 60" label="The vigilance buzzer"/>
    <output emergency="EB_TRIP" reason="Vigilance: the buzzer was not answered within 5 seconds"/>
  </systems>

  <systems name="constant-speed">
    <control name="constant-speed" key="Page Up" label="Constant speed" auto="0"
             help="Under power, it holds the speed at which it was switched on, until you brake."/>
    <state name="CONSTANT_TARGET" value="if(CONSTANT_SPEED, CONSTANT_TARGET * (BRAKE_HANDLE = 0), SPEED)"/>
    <output when="CONSTANT_SPEED &amp; CONSTANT_TARGET > 5" traction="clamp(0.3 + (CONSTANT_TARGET - SPEED) / 2, 0.001, 1)"/>
  </systems>

  <systems name="hold-brake">
    <control name="hold-brake" key="Page Down" label="Hold brake" auto="0"
             help="On a fall, it holds the speed at which you began to coast."/>
    <state name="HOLD_TARGET" value="if(HOLD_BRAKE &amp; MASTER = 0, HOLD_TARGET, SPEED)"/>
    <output when="HOLD_BRAKE &amp; MASTER = 0" brake="clamp((SPEED - HOLD_TARGET) / 4, 0, 0.6)" reason="The hold brake is on"/>
  </systems>

  <!-- A beacon for pass-alarm, some way before a station, reminds the driver to stop there. -->
  <systems name="pass-alarm">
    <receiver name="pass-alarm"/>
    <state name="STOP_REMINDER" value="(STOP_REMINDER | PASS_ALARM) &amp; !DOORS &amp; DWELL_LEFT &lt; 0 &amp; STOP_DISTANCE &lt; 1500 &amp; SPEED > 0"/>
  </systems>
</file>
