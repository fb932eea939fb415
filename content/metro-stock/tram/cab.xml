<!-- The tram's cab, drawn from the driver's eye. It has the metro's desk, behind more glass. -->
<file type="lib">
  <model name="tram-cab-side">
    <material use="cab-wall"/>
    <box rounding="0.03"><size x="0.07" y="1.7" z="0.09"/><position x="0.86" y="0.05" z="-1.02"/><rotation pitch="11"/><material use="cab-trim"/></box>
    <box><size x="0.05" y="1.1" z="1.9"/><position x="1.01" y="-1.1" z="-0.3"/><rotation yaw="11"/></box>
    <box><size x="0.09" y="0.03" z="1.9"/><position x="1" y="-0.55" z="-0.3"/><rotation yaw="11"/><material use="cab-trim"/></box>
    <box><size x="0.05" y="0.3" z="1.7"/><position x="1.03" y="0.7" z="-0.2"/><rotation yaw="11"/></box>
    <box><size x="0.08" y="1.3" z="0.3"/><position x="1.14" y="0.05" z="0.45"/></box>
  </model>

  <model name="tram-cab">
    <position y="1.95" z="-3.1"/>
    <part inside="0.1 + 0.2 * KEY" smooth="0.2">
      <model use="tram-cab-side"/>
      <model use="tram-cab-side"><scale x="-1"/></model>
      <model>
        <material use="cab-wall"/>
        <box><size x="2.3" y="0.06" z="1.6"/><position y="0.82" z="-0.2"/></box>
        <box rounding="0.04"><size x="1.8" y="0.34" z="0.24"/><position y="0.66" z="-0.92"/></box>
        <box><size x="2.3" y="2.3" z="0.05"/><position y="-0.3" z="0.6"/></box>
        <box><size x="2.2" y="0.06" z="1.9"/><position y="-1.35" z="-0.3"/><material use="cab-trim"/></box>
        <box><size x="1.7" y="0.85" z="0.06"/><position y="-0.98" z="-1.2"/><material use="cab-trim"/></box>
        <box rounding="0.08"><size x="0.52" y="0.9" z="0.16"/><position y="-0.42" z="0.32"/><material use="moquette"/></box>
        <box rounding="0.06"><size x="0.52" y="0.14" z="0.5"/><position y="-0.85" z="0.08"/><material use="moquette"/></box>
      </model>

      <extrusion length="1.8">
        <rotation yaw="90"/>
        <profile>
          <point x="1.24" y="-0.56"/><point x="0.8" y="-0.47" rounding="0.1"/><point x="0.59" y="-0.58" rounding="0.02"/>
          <point x="0.44" y="-0.59" rounding="0.03"/><point x="0.44" y="-0.66" rounding="0.03"/><point x="1.24" y="-0.85"/>
        </profile>
        <material use="cab-wall"/>
      </extrusion>
      <model>
        <position y="-0.4" z="-0.7"/><rotation pitch="-42"/>
        <box rounding="0.03"><size x="1.02" y="0.32" z="0.14"/><position x="0.072" z="-0.073"/><material use="cab-trim"/></box>
        <box><size x="0.98" y="0.282" z="0.01"/><position x="0.072" z="-0.005"/><material use="cab-panel"/></box>
        <model use="instruments"/>
        <model use="switches"/>
        <sign text="Bell" glow="0.4"><size x="0.068" y="0.019"/><position x="-0.071" y="-0.119" z="0.002"/></sign>
      </model>
    </part>

    <part roll="-55 * (WIPER > 0) * (1 - cos(TIME * 150 * WIPER))" smooth="0.1">
      <position x="0.3" y="-0.6" z="-1.3"/><rotation pitch="11" roll="86"/><material use="cab-trim"/>
      <box><size x="0.01" y="0.7" z="0.008"/><position y="0.35"/></box>
      <box><size x="0.016" y="0.6" z="0.01"/><position x="0.01" y="0.75"/></box>
    </part>
  </model>
</file>
