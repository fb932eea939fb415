<!-- The tram's cab, drawn from the driver's eye. It has the metro's desk, behind more glass. -->
<file type="lib">
  <model name="tram-cab-side">
    <material use="cab-wall"/>
    <box bevel="0.025"><size x="0.07" y="1.7" z="0.09"/><position x="0.86" y="0.05" z="-1.02"/><rotation pitch="11"/></box>
    <box><size x="0.11" y="1.7" z="0.02"/><position x="0.86" y="0.05" z="-1.055"/><rotation pitch="11"/><material use="rubber"/></box>
    <box><size x="0.05" y="1.1" z="1.9"/><position x="1.01" y="-1.1" z="-0.3"/><rotation yaw="11"/></box>
    <box bevel="0.012"><size x="0.1" y="0.04" z="1.9"/><position x="1" y="-0.55" z="-0.3"/><rotation yaw="11"/><material use="rubber"/></box>
    <box bevel="0.02"><size x="0.06" y="0.3" z="1.7"/><position x="1.03" y="0.7" z="-0.2"/><rotation yaw="11"/></box>
    <box bevel="0.03"><size x="0.08" y="1.3" z="0.3"/><position x="1.14" y="0.05" z="0.45"/></box>
    <model use="grab-handle"><position x="1.1" z="0.42"/><rotation yaw="-90"/></model>
    <glass dirt="0.8"><size x="1.4" y="1.5"/><position x="1" y="0.02" z="-0.34"/><rotation yaw="-79" roll="-11"/></glass>
  </model>

  <model name="tram-cab">
    <position y="1.95" z="-3.1"/>
    <glass dirt="0.5">
      <size x="1.72" y="1.16"/><position y="0.04" z="-1.08"/><rotation pitch="11"/>
      <wiper y="-0.54" inner="0.33" outer="0.97" from="80" to="-62"><model use="wiper-arm"><scale x="1.1" y="1.1" z="1.1"/></model></wiper>
    </glass>
    <part inside="0.12 + 0.26 * KEY" smooth="0.2">
      <model use="tram-cab-side"/>
      <model use="tram-cab-side"><scale x="-1"/></model>
      <model>
        <material use="cab-wall"/>
        <box><size x="2.3" y="0.06" z="1.6"/><position y="0.82" z="-0.2"/></box>
        <box bevel="0.04"><size x="1.8" y="0.34" z="0.24"/><position y="0.66" z="-0.92"/></box>
        <box><size x="2.3" y="2.3" z="0.05"/><position y="-0.3" z="0.6"/></box>
        <box><size x="2.2" y="0.06" z="1.9"/><position y="-1.35" z="-0.3"/><material use="studded-floor"/></box>
        <box><size x="1.7" y="0.9" z="0.14"/><position y="-0.92" z="-1.16"/><material use="rubber"/></box>
      </model>
      <plane><size x="0.51" z="0.36"/><position x="-0.65" y="0.1" z="0.572"/><rotation yaw="180" pitch="90"/><material use="notices"/></plane>
      <model use="sun-blind"><position y="0.3" z="-0.97"/><rotation pitch="11"/></model>
      <model use="drivers-seat"/>
      <model use="desk-top"/>
      <model use="driving-desk"/>
      <model>
        <position y="-0.49" z="-0.7035"/><rotation pitch="-60"/>
        <sign text="Bell" glow="0.3"><size x="0.062" y="0.023"/><position x="-0.071" y="-0.023" z="0.003"/></sign>
      </model>
    </part>
  </model>
</file>
