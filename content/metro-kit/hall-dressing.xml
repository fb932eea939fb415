<!-- What makes a hall lived in. Its walls are at x = −2.8 and 7.5, and its floor is 1.1 m up. -->
<file type="lib">
  <!-- Between the benches, signs and maps that it has every 6 m. -->
  <scenery name="back-wall-fittings">
    <every distance="96" first="24">
      <model use="poster"><position x="7.46" y="2.4" z="-0.9"/><rotation yaw="-90"/><material use="poster-planets"/></model>
      <model use="poster"><position x="7.46" y="2.4" z="0.9"/><rotation yaw="-90"/><material use="poster-coffee"/></model>
    </every>
    <every distance="96" first="72">
      <model use="poster"><position x="7.46" y="2.4" z="-0.9"/><rotation yaw="-90"/><material use="poster-fern"/></model>
      <model use="poster"><position x="7.46" y="2.4" z="0.9"/><rotation yaw="-90"/><material use="poster-jazz"/></model>
    </every>
    <every distance="96" first="48">
      <model use="poster"><position x="7.46" y="2.4" z="-0.9"/><rotation yaw="-90"/><material use="poster-sea"/></model>
      <model use="poster"><position x="7.46" y="2.4" z="0.9"/><rotation yaw="-90"/><material use="poster-forms"/></model>
    </every>
    <every distance="96" first="96">
      <model use="poster"><position x="7.46" y="2.4" z="-0.9"/><rotation yaw="-90"/><material use="poster-coffee"/></model>
      <model use="poster"><position x="7.46" y="2.4" z="0.9"/><rotation yaw="-90"/><material use="poster-gap"/></model>
    </every>
    <every distance="48" first="36"><model use="poster"><position x="7.46" y="2.4"/><rotation yaw="-90"/><material use="poster-hills"/></model></every>
    <every distance="48" first="16"><model use="help-point"><position x="7.5" y="2.4"/><rotation yaw="-90"/></model></every>
    <every distance="48" first="26.15"><model use="fire-point"><position x="7.5" y="2.4"/><rotation yaw="-90"/></model></every>
    <every distance="48" first="44.05"><model use="staff-door"><position x="7.5" y="1.1"/><rotation yaw="-90"/></model></every>
    <every distance="24" first="4">
      <model dressing="50"><model use="print"><position x="7.465" y="2.9"/><rotation yaw="-90"/><scale x="0.3" y="0.3"/><material use="no-smoking-sign"/></model></model>
    </every>
    <every distance="24" first="20">
      <model dressing="70">
        <box><size x="0.08" y="0.24" z="0.46"/><position x="7.45" y="3.2"/><material use="white-paint"/></box>
        <model use="print"><position x="7.404" y="3.2"/><rotation yaw="-90"/><scale x="0.42" y="0.2"/><material use="exit-sign"/></model>
      </model>
    </every>
    <every distance="24" first="2"><model use="camera"><position x="7.5" y="3.38"/><rotation yaw="-90"/></model></every>
    <every distance="12" first="10.2"><model use="loudspeaker"><position x="7.5" y="3.22"/><rotation yaw="-90"/></model></every>
  </scenery>

  <scenery name="vending-machines">
    <every distance="48" first="34.4"><model use="vending-machine"><position x="7.5" y="1.1"/><rotation yaw="-90"/></model></every>
  </scenery>

  <scenery name="track-wall-fittings" dressing="220">
    <every distance="120" first="6"><model use="hoarding"><position x="-2.76" y="2.42"/><rotation yaw="90"/><material use="hoarding-lake"/></model></every>
    <every distance="120" first="30"><model use="hoarding"><position x="-2.76" y="2.42"/><rotation yaw="90"/><material use="hoarding-fizz"/></model></every>
    <every distance="120" first="54"><model use="hoarding"><position x="-2.76" y="2.42"/><rotation yaw="90"/><material use="hoarding-night"/></model></every>
    <every distance="120" first="78"><model use="hoarding"><position x="-2.76" y="2.42"/><rotation yaw="90"/><material use="hoarding-run"/></model></every>
    <every distance="120" first="102"><model use="hoarding"><position x="-2.76" y="2.42"/><rotation yaw="90"/><material use="hoarding-tempest"/></model></every>
    <scenery dressing="90">
      <sweep><profile use="cable"><position x="-2.68" y="0.92"/><scale x="1.2" y="1.2"/></profile><material use="rubber"/></sweep>
      <sweep><profile use="cable"><position x="-2.68" y="0.78"/></profile><material use="rubber" tint="#7a3420"/></sweep>
      <sweep><profile use="cable"><position x="-2.68" y="0.64"/><scale x="1.5" y="1.5"/></profile><material use="rubber"/></sweep>
      <sweep><profile><arc x="-2.64" y="0.2" radius="0.06" from="0" to="360" steps="6"/></profile><material use="galvanised"/></sweep>
      <every distance="1.5"><box><size x="0.1" y="0.46" z="0.04"/><position x="-2.7" y="0.78"/><material use="galvanised"/></box></every>
      <every distance="24" first="11">
        <box><size x="0.16" y="0.42" z="0.5"/><position x="-2.68" y="0.72"/><material use="galvanised"/></box>
        <model use="print"><position x="-2.594" y="0.72"/><rotation yaw="90"/><scale x="0.24" y="0.24"/><material use="danger-sign"/></model>
      </every>
    </scenery>
  </scenery>

  <!-- For a hall with no line maps across its track. -->
  <scenery name="more-hoardings" dressing="220">
    <every distance="120" first="18"><model use="hoarding"><position x="-2.76" y="2.42"/><rotation yaw="90"/><material use="hoarding-run"/></model></every>
    <every distance="120" first="42"><model use="hoarding"><position x="-2.76" y="2.42"/><rotation yaw="90"/><material use="hoarding-tempest"/></model></every>
    <every distance="120" first="66"><model use="hoarding"><position x="-2.76" y="2.42"/><rotation yaw="90"/><material use="hoarding-lake"/></model></every>
    <every distance="120" first="90"><model use="hoarding"><position x="-2.76" y="2.42"/><rotation yaw="90"/><material use="hoarding-fizz"/></model></every>
    <every distance="120" first="114"><model use="hoarding"><position x="-2.76" y="2.42"/><rotation yaw="90"/><material use="hoarding-night"/></model></every>
  </scenery>

  <!-- A panel of its own material along the wall, which leaves the station's colour above and below. -->
  <scenery name="track-wall-panel" dressing="400">
    <sweep lengthwise="true"><profile closed="false"><point x="-2.785" y="3.2"/><point x="-2.785" y="1.7"/></profile><grime from="2.4" to="1.2" amount="0.3"/></sweep>
    <sweep><profile closed="false"><point x="-2.785" y="3.26"/><point x="-2.765" y="3.23"/><point x="-2.785" y="3.2"/></profile><material use="dark-steel"/></sweep>
    <sweep><profile closed="false"><point x="-2.785" y="1.7"/><point x="-2.765" y="1.67"/><point x="-2.785" y="1.64"/></profile><material use="dark-steel"/></sweep>
  </scenery>

  <scenery name="back-wall-panel"><scenery use="track-wall-panel" mirror="true" offset="4.7"/></scenery>

  <scenery name="wall-panels"><scenery use="track-wall-panel"/><scenery use="back-wall-panel"/></scenery>

  <!-- Lay it with an offset, over the platform. -->
  <scenery name="way-out-signs"><every distance="48" first="24"><model use="hanging-way-out"><position y="3.9"/></model></every></scenery>

  <!-- A ladder of cables under a ceiling at 5.4 m. -->
  <scenery name="cable-tray" dressing="120">
    <sweep><profile closed="false"><point x="0.2" y="4.9"/><point x="0.2" y="4.82"/><point x="-0.2" y="4.82"/><point x="-0.2" y="4.9"/></profile><material use="galvanised"/></sweep>
    <sweep><profile use="cable"><position x="-0.08" y="4.9"/><scale x="1.5" y="1.5"/></profile><material use="rubber"/></sweep>
    <sweep><profile use="cable"><position x="0.06" y="4.9"/><scale x="1.3" y="1.3"/></profile><material use="rubber" tint="#7a3420"/></sweep>
    <every distance="3" first="1.5">
      <repeat count="2"><step x="0.44"/><box><size x="0.02" y="0.6" z="0.02"/><position x="-0.22" y="5.1"/><material use="galvanised"/></box></repeat>
    </every>
  </scenery>
</file>
