<!-- The recordings are made by source/make_sounds.ts. -->
<file type="lib">
  <!-- For a station. -->
  <sound name="crowd" range="22">
    <voice src="sounds/crowd.ogg" volume="0.05 + min(0.35, sqrt(WAITING) / 40)" smooth="3"/>
  </sound>

  <!-- For a map: the weather and the town in the open, and the draught under cover. -->
  <sound name="surroundings">
    <voice src="sounds/rain.ogg" volume="0.55 * RAIN * !TUNNEL" smooth="0.6"/>
    <voice wave="pink" filter="lowpass" cutoff="420 + 90 * sin(TIME * 23)" volume="!TUNNEL * (0.03 + 0.04 * DAYLIGHT)" smooth="0.8"/>
    <voice wave="pink" filter="bandpass" cutoff="700 + 250 * sin(TIME * 37)" resonance="3" volume="SNOW * !TUNNEL * (0.16 + 0.1 * sin(TIME * 17))" smooth="0.8"/>
    <voice wave="brown" filter="lowpass" cutoff="160" volume="0.03 * TUNNEL" smooth="0.8"/>
  </sound>
</file>
