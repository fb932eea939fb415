<!--
  Automatic train stop. ATS-SN warns of a signal at danger, and stops a train that is about to pass it.
  ATS-P keeps the train under a braking pattern. A train with both is switched between them from the track.

  Beacon for             Value
  ats-warning            True at danger; about 600 m before the signal
  ats-stop               True at danger; about 20 m before it
  ats-mode               1 to change to ATS-SN, and 2 to ATS-P
  ats-p-signal           Metres to the signal; below 0 if it is not at danger
  ats-p-stop             True at danger; about 25 m before it
  ats-p-limit            km/h from here on, or -1 for no limit
  ats-p-target           km/h to come down to, with
  ats-p-target-distance  the metres in which to do so
-->
<file type="lib">
  <systems name="ats-sn">
    <control name="ats-acknowledge" kind="button" key="Q" label="ATS acknowledge"
             help="With the brake on, press it within 5 seconds of the bell."
             auto="ATS_WARNED &amp; !ATS_TRIP &amp; !ATS_ACKNOWLEDGE"/>
    <control name="ats-silence" kind="button" key="Insert" label="ATS chime off"
             help="Stops the chime that reminds you of a signal at danger."
             auto="ATS_CHIME &amp; ASPECT &lt; 3 &amp; !ATS_SILENCE"/>
    <control name="ats-reset" kind="button" key="Home" label="ATS reset"
             help="At a stand, it releases the brake that ATS has applied."
             auto="ATS_TRIP &amp; SPEED = 0 &amp; !ATS_RESET"/>
    <control name="ats-isolate" kind="key" label="ATS and ATC isolation" help="Takes train protection out of use."
             auto="0" locked="SPEED > 0"/>
    <hud src="ats-sn.html"/>
    <receiver name="ats-warning"/> <receiver name="ats-stop"/> <receiver name="ats-mode"/>

    <state name="ATS_ON" value="KEY &amp; !ATS_ISOLATE &amp; !ATC_ON" start="1"/>
    <state name="ATS_SN_ON" value="ATS_ON &amp; !ATS_P_ON" start="1"/>
    <state name="ATS_HEEDED" value="ATS_WARNED &amp; ATS_ACKNOWLEDGE &amp; (BRAKE_HANDLE > 0 | AUTOMATIC)"/>
    <state name="ATS_WARNED" value="(ATS_WARNED | ATS_WARNING) &amp; ATS_SN_ON &amp; !ATS_HEEDED &amp; !ATS_TRIP"
           label="A warning to acknowledge"/>
    <state name="ATS_UNHEEDED" rate="1" reset="!ATS_WARNED"/>
    <state name="ATS_CHIME" value="(ATS_CHIME | ATS_HEEDED) &amp; ATS_SN_ON &amp; !ATS_SILENCE"/>

    <!-- Why it has braked the train. The automatic driver draws right up to a signal, and is trusted to. -->
    <state name="ATS_TRIP" reset="ATS_RESET &amp; SPEED = 0 | ATS_ISOLATE"
           value="if(ATS_TRIP, ATS_TRIP, if(ATS_UNHEEDED > 5, 1, 2 * !AUTOMATIC * (ATS_STOP &amp; ATS_SN_ON | ATS_P_TRIPPING)))"/>
    <state name="ATS_BELL" value="ATS_WARNED | ATS_TRIP"/>
    <output emergency="ATS_TRIP = 1" reason="ATS: the bell was not acknowledged within 5 seconds"/>
    <output emergency="ATS_TRIP = 2" reason="ATS: you ran up to a signal at danger"/>
  </systems>

  <systems name="ats-p" use="ats-sn">
    <control name="ats-p-release" kind="button" key="End" label="ATS-P brake release"
             help="For 60 seconds ATS-P does not brake, so that you can pass a signal at danger on an order." auto="0"/>
    <hud src="ats-p.html"/>
    <receiver name="ats-p-signal"/> <receiver name="ats-p-stop"/> <receiver name="ats-p-limit"/>
    <receiver name="ats-p-target"/> <receiver name="ats-p-target-distance"/>

    <state name="ATS_P_ON" value="ATS_ON &amp; if(ATS_MODE, ATS_MODE = 2, ATS_P_ON)"/>
    <state name="ATS_P_SINCE_RELEASE" rate="1" max="60" start="0" reset="ATS_P_RELEASE &amp; !ATS_P_RELEASED"/>
    <state name="ATS_P_RELEASED" value="ATS_P_ON &amp; (ATS_P_RELEASE | ATS_P_RELEASED) &amp; ATS_P_SINCE_RELEASE &lt; 60"/>
    <state name="ATS_P_TRIPPING" value="ATS_P_STOP &amp; ATS_P_ON &amp; !ATS_P_RELEASED"/>

    <!-- Where the patterns end, by its own odometer. A clear signal lifts only a pattern that ends at it or before. -->
    <state name="ATS_P_RUN" rate="VELOCITY / 3.6"/>
    <state name="ATS_P_DANGER_AT" start="-1e6"
           value="if(ATS_P_SIGNAL > 0 &amp; (ATS_P_DANGER_AT &lt; ATS_P_RUN | ATS_P_RUN + ATS_P_SIGNAL &lt; ATS_P_DANGER_AT + 30), ATS_P_RUN + ATS_P_SIGNAL,
                  if(ATS_P_SIGNAL &amp; ATS_P_RUN + abs(ATS_P_SIGNAL) > ATS_P_DANGER_AT - 30 &amp; ATS_P_SIGNAL &lt; 0, -1e6, ATS_P_DANGER_AT))"/>
    <state name="ATS_P_TARGET_AT" start="-1e6" value="if(ATS_P_TARGET_DISTANCE, ATS_P_RUN + ATS_P_TARGET_DISTANCE, ATS_P_TARGET_AT)"/>
    <state name="ATS_P_TARGET_SPEED" value="if(ATS_P_TARGET, ATS_P_TARGET, ATS_P_TARGET_SPEED)"/>
    <state name="ATS_P_TOP" start="999" value="if(ATS_P_LIMIT > 0, ATS_P_LIMIT, if(ATS_P_LIMIT | ATS_MODE = 1, 999, ATS_P_TOP))"/>

    <!-- In km/h, for braking at 0.68 m/s²: 17.6 is twice that, times 3.6 squared. It always allows 15. -->
    <state name="ATS_P_TO_DANGER" value="if(ATS_P_DANGER_AT > ATS_P_RUN, ATS_P_DANGER_AT - ATS_P_RUN, 1e5)"/>
    <state name="ATS_P_TO_TARGET" value="if(ATS_P_TARGET_AT > ATS_P_RUN - 50, max(0, ATS_P_TARGET_AT - ATS_P_RUN), 1e5)"/>
    <state name="ATS_P_PATTERN" start="999" label="The pattern's speed"
           value="max(15, min(ATS_P_TOP, sqrt(17.6 * ATS_P_TO_DANGER), sqrt(17.6 * ATS_P_TO_TARGET + ATS_P_TARGET_SPEED ^ 2)))"/>

    <!-- It warns 5.5 s and 50 m before the train would meet a pattern, or 5 km/h under a limit. -->
    <state name="ATS_P_LEAD" value="50 + 5.5 * SPEED / 3.6"/>
    <state name="ATS_P_NEAR"
           value="ATS_P_ON &amp; (SPEED > ATS_P_TOP - 5 | SPEED ^ 2 > 17.6 * (ATS_P_TO_DANGER - ATS_P_LEAD) |
                  SPEED > ATS_P_TARGET_SPEED - 5 &amp; SPEED ^ 2 > 17.6 * (ATS_P_TO_TARGET - ATS_P_LEAD) + ATS_P_TARGET_SPEED ^ 2)"/>
    <state name="ATS_P_BRAKING" value="ATS_P_ON &amp; !ATS_P_RELEASED &amp; SPEED > ATS_P_PATTERN - 5 * ATS_P_BRAKING"/>
    <output when="ATS_P_BRAKING" brake="1" traction="0" reason="ATS-P: you are over the pattern's speed"/>
    <output when="ATS_P_ON" limit="max(12, ATS_P_PATTERN - if(ATS_P_PATTERN &lt; ATS_P_TOP, 8, 2))"/>

    <state name="ATS_P_LAMPS" value="ATS_P_ON + 2 * ATS_P_NEAR + 4 * ATS_P_BRAKING + 8 * ATS_P_RELEASED"/>
    <state name="ATS_P_STEADY" rate="1" max="1" reset="ATS_P_LAMPS &lt;> ATS_P_LAMPS_WERE"/>
    <state name="ATS_P_DING" value="ATS_P_LAMPS &lt;> ATS_P_LAMPS_WERE | ATS_P_DING &amp; ATS_P_STEADY &lt; 0.2"/>
    <state name="ATS_P_LAMPS_WERE" value="ATS_P_LAMPS"/>
  </systems>
</file>
