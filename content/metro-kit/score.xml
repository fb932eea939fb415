<!-- The recordings are made by source/make_music.ts. -->
<scenes>
  <scene name="menu">
    <pattern name="theme" bpm="72" duration="8">
      <track name="pad" file="music/menu-pad.ogg"/>
      <track name="keys" file="music/menu-keys.ogg" volume="40 + 60 * DAYLIGHT"/>
      <track name="glass" file="music/menu-glass.ogg" volume="80 - 50 * DAYLIGHT"/>
    </pattern>
  </scene>

  <!-- Each way out has a wider margin than the way in, so that the music does not dither. -->
  <scene name="ride" default-pattern="platform">
    <pattern name="platform" bpm="84" duration="4" fade-out-duration="1">
      <transitions><transition pattern="rolling" when="SPEED > 20"/></transitions>
      <track name="pad" file="music/platform-pad.ogg" volume="70"/>
      <track name="keys" file="music/platform-keys.ogg" volume="70 * DAYLIGHT"/>
      <track name="glass" file="music/platform-glass.ogg" volume="80 - 80 * DAYLIGHT"/>
    </pattern>

    <pattern name="rolling" bpm="96" duration="8" fade-out-duration="1.5">
      <transitions>
        <transition pattern="platform" when="SPEED < 8"/>
        <transition pattern="late" when="LATE > 45"/>
        <transition pattern="daylight" when="!TUNNEL & DAYLIGHT > 0.5 & SPEED > 45"/>
      </transitions>
      <track name="pad" file="music/rolling-pad.ogg" volume="80"/>
      <track name="bass" file="music/rolling-bass.ogg" volume="clamp(SPEED * 2.5, 0, 100)"/>
      <track name="pulse" file="music/rolling-pluck.ogg" volume="clamp((SPEED - 25) * 2.5, 0, 110)"/>
      <track name="keys" file="music/rolling-keys.ogg" volume="90 * DAYLIGHT"/>
      <track name="glass" file="music/rolling-glass.ogg" volume="100 - 100 * DAYLIGHT"/>
    </pattern>

    <pattern name="daylight" bpm="96" duration="8" fade-out-duration="1.5">
      <transitions><transition pattern="rolling" when="TUNNEL | SPEED < 8 | LATE > 45"/></transitions>
      <track name="pad" file="music/daylight-pad.ogg" volume="90"/>
      <track name="bass" file="music/daylight-bass.ogg" volume="clamp(SPEED * 2, 0, 100)"/>
      <track name="pulse" file="music/daylight-pluck.ogg" volume="clamp((SPEED - 20) * 2.5, 0, 110)"/>
      <track name="keys" file="music/daylight-keys.ogg"/>
    </pattern>

    <pattern name="late" bpm="112" duration="4" fade-out-duration="1">
      <transitions><transition pattern="rolling" when="LATE < 25 | SPEED < 8"/></transitions>
      <track name="pad" file="music/late-pad.ogg" volume="80"/>
      <track name="bass" file="music/late-bass.ogg" volume="clamp(40 + LATE / 2, 0, 100)"/>
      <track name="pulse" file="music/late-pluck.ogg" volume="clamp(40 + SPEED, 0, 110)"/>
    </pattern>
  </scene>
</scenes>
