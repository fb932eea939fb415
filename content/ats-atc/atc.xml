<!--
  Automatic train control: a speed in the cab, in place of signals, and the service brake above it.
  It takes over from ATS wherever the line has <moving-block for="atc"/>.
-->
<file type="lib">
  <systems name="atc">
    <hud src="atc.html"/>
    <receiver name="atc"/>

    <state name="ATC_ON" value="MOVING_BLOCK &amp; KEY &amp; !ATS_ISOLATE"/>

    <!-- On a braking curve it steps down through 120, 110, 100, 90, 75, 65, 55, 45, 25, 15 and 0. -->
    <state name="ATC_STEP"
           value="if(PERMITTED_SPEED >= 90, 10 * floor(PERMITTED_SPEED / 10), if(PERMITTED_SPEED >= 45, min(75, 5 + 10 * floor((PERMITTED_SPEED - 5) / 10)),
                  if(PERMITTED_SPEED >= 25, 25, 15 * (AUTHORITY_DISTANCE > 5))))"/>
    <state name="ATC_SPEED" label="The ATC speed"
           value="ATC_ON * round(if(LIMIT > 0 &amp; PERMITTED_SPEED > LIMIT - 0.5, LIMIT, max(min(TARGET_SPEED, PERMITTED_SPEED), ATC_STEP)))"/>

    <!-- Below 15 km/h there is no step to stop on, so it follows the curve itself. -->
    <state name="ATC_BRAKING" value="ATC_ON &amp; SPEED > min(ATC_SPEED, PERMITTED_SPEED) + 0.5 - 2.5 * ATC_BRAKING &amp; SPEED > 0"/>
    <output when="ATC_ON &amp; ATC_SPEED = 0" traction="0" reason="ATC: the speed in the cab is 0"/>
    <output when="ATC_BRAKING" brake="1" traction="0" reason="ATC: you are over the speed in the cab"/>
    <output when="ATC_ON" limit="max(0, ATC_SPEED - 1)"/>

    <state name="ATC_STEADY" rate="1" max="1" reset="ATC_SPEED &lt;> ATC_SPEED_WAS"/>
    <state name="ATC_DING" value="ATC_SPEED &lt;> ATC_SPEED_WAS | ATC_DING &amp; ATC_STEADY &lt; 0.2"/>
    <state name="ATC_SPEED_WAS" value="ATC_SPEED"/>
  </systems>
</file>
