<!-- A road for each of the 22 trains that the peaks need, and two to spare. The engine works out which train works what. -->
<file type="map">
  <depot name="Osier depot" rail="depot line" roads="24" speed="20">
    <shed first="1" last="10"/> <wash/>
  </depot>
  <train name="First out" consist="metro-stock:five-car" rail="Osier depot 6" at="11" direction="backward"/>

  <!-- Inside the office, to keep the trees off it. -->
  <building floors="1" storey="1">
    <point x="2538" z="-3635.2"/> <point x="2553.8" z="-3620"/> <point x="2548.6" z="-3614.6"/> <point x="2532.8" z="-3629.8"/>
    <walls><material use="metro-kit:concrete"/></walls> <roof><material use="metro-kit:paving"/></roof>
  </building>
  <entity rail="Osier depot lead" at="112" offset="20">
    <position y="-0.4"/>
    <model use="metro-kit:depot-office">
      <sign text="Osier depot" weight="700" glow="0.6"><size x="7" y="1.1"/><position x="-4.6" y="7.4"/><rotation yaw="-90"/><board hex="#151a22"/></sign>
    </model>
    <collider><box><size x="9" y="6.8" z="24"/><position y="3.4"/></box></collider>
  </entity>

  <district use="metro-kit:midtown" heading="44" seed="9" lowest="2" highest="6">
    <point x="2330" z="-3620"/> <point x="2760" z="-3200"/> <point x="2560" z="-3020"/> <point x="2300" z="-3380"/>
  </district>
  <scatter use="metro-kit:parkland" spacing="15" seed="10">
    <point x="2290" z="-3800"/> <point x="3150" z="-3620"/> <point x="3100" z="-3200"/> <point x="2800" z="-3100"/> <point x="2290" z="-3600"/>
  </scatter>
</file>
