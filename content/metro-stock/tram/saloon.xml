<!-- The tram from inside. Parts of a side lie on the section's right. -->
<file type="lib">
  <!-- A metre of floor and ceiling, to be stretched. -->
  <model name="tram-floor-and-ceiling">
    <part inside="0.72">
      <box><size x="2.36" y="0.02" z="1"/><position y="0.34"/><material use="lino"/></box>
      <box><size x="2.3" y="0.04" z="1"/><position y="2.59"/><material use="ceiling-panels"/></box>
      <plane><size x="0.32" z="1"/><position y="2.568"/><rotation roll="180"/><material use="slotted"/></plane>
      <repeat count="2">
        <step yaw="180"/>
        <box><size x="0.22" y="0.18" z="1"/><position x="1.05" y="2.49"/><material use="lining"/></box>
        <box><size x="0.1" y="0.03" z="1"/><position x="0.5" y="2.56"/><material use="diffuser"/></box>
        <extrusion length="1"><profile use="rod"/><position x="0.62" y="2.25"/><material use="handrail"/></extrusion>
      </repeat>
    </part>
  </model>

  <!-- The metro's own, moved down to this floor and in to this wall. -->
  <model name="tram-seat">
    <position x="-0.15" y="-0.775"/>
    <model use="seat"/>
    <model use="seat-shell"><scale z="0.46"/></model>
    <box><size x="0.42" y="0.36" z="0.46"/><position x="1.06" y="1.305"/><material use="slotted"/></box>
  </model>
  <model name="tram-screen" use="draught-screen"><position x="-0.15" y="-0.775"/></model>

  <model name="tram-middle-seats">
    <repeat count="5"><step z="0.46"/><model use="tram-seat"><position z="0.96"/></model></repeat>
    <model use="tram-screen"><position z="0.7"/></model>
  </model>

  <model name="tram-middle-saloon">
    <part inside="0.72">
      <repeat count="2">
        <step yaw="180"/>
        <model use="tram-middle-seats"/>
        <model use="tram-middle-seats"><scale x="-1"/></model>
      </repeat>
      <model use="pole"><position y="-0.775"/></model>
    </part>
  </model>

  <model name="tram-end-seats">
    <repeat count="3"><step z="0.46"/><model use="tram-seat"><position z="-2.18"/></model></repeat>
    <repeat count="3"><step z="0.46"/><model use="tram-seat"><position z="0.69"/></model></repeat>
    <model use="tram-seat"><position z="3.7"/></model>
    <repeat count="2">
      <step z="2.9"/>
      <repeat count="2"><step z="1.4"/><model use="tram-screen"><position z="-1"/></model></repeat>
    </repeat>
  </model>

  <model name="tram-end-saloon">
    <part inside="0.72">
      <model use="tram-end-seats"/>
      <model use="tram-end-seats"><scale x="-1"/></model>
      <model use="bulkhead"><position y="-0.81" z="-2.46"/><scale x="0.87" y="1.025"/></model>
      <readout text="{STATION}"><size x="1" y="0.15"/><position y="2.43" z="-2.425"/></readout>
    </part>
  </model>
</file>
