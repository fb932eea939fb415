<!-- For a <cab>. Each follows the systems of its name. -->
<file type="lib">
  <sound name="bell" fire="ATS_BELL" every="0.07" range="12">
    <voice wave="sine" pitch="1480" volume="0.07" release="0.25"/>
    <voice wave="sine" pitch="3710" volume="0.03" release="0.12"/>
  </sound>
  <sound name="chime" fire="ATS_CHIME" every="0.9" range="12">
    <voice wave="sine" pitch="880" volume="0.1" release="0.6"/>
    <voice wave="sine" pitch="698" volume="0.1" delay="0.45" release="0.6"/>
  </sound>
  <sound name="ding" fire="ATS_P_DING | ATC_DING" range="12">
    <voice wave="sine" pitch="2090" volume="0.12" release="1.2"/>
    <voice wave="sine" pitch="5230" volume="0.04" release="0.4"/>
  </sound>
  <sound name="buzzer" volume="EB_ALARM" range="12">
    <voice wave="square" pitch="440" filter="lowpass" cutoff="2200" volume="0.07"/>
  </sound>
</file>
