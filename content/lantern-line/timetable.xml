<!--
  Nineteen hours, with a train every 90 s in the peaks. Each service ends by turning back in the siding,
  and its train leaves the other platform as the next service the other way.
-->
<file type="map">
  <service name="N" consist="metro-stock:five-car" load="0.4" appear="5:29:40" depart="5:30:00" next="S">
    <headway every="6 min" until="6:30"/> <headway every="3 min" until="7:00"/> <headway every="90" until="9:30"/>
    <headway every="3 min" until="16:00"/> <headway every="90" until="19:00"/> <headway every="3 min" until="21:00"/>
    <headway every="6 min" until="24:30"/>
    <call station="Saltmarket"/>
    <call station="Glassworks" arrive="5:31:14" dwell="20"/>
    <call station="Observatory" arrive="5:32:56" dwell="20"/>
    <call station="Corn Exchange" arrive="5:34:38" dwell="20"/>
    <call station="Orchard Park" arrive="5:36:20" dwell="20"/>
    <call station="Ropewalk" arrive="5:38:02" dwell="20"/>
    <call station="Foundry" arrive="5:40:42" dwell="20"/>
    <call station="Lantern Hill" arrive="5:42:22" dwell="20"/>
    <call station="Lantern Hill siding" arrive="5:43:30" dwell="8" reverse="true"/>
    <call station="Lantern Hill" arrive="5:44:30" dwell="10"/>
  </service>

  <service name="S" consist="metro-stock:five-car" load="0.4" appear="5:26:40" depart="5:27:00" next="N">
    <headway every="6 min" until="6:30"/> <headway every="3 min" until="7:00"/> <headway every="90" until="9:30"/>
    <headway every="3 min" until="16:00"/> <headway every="90" until="19:00"/> <headway every="3 min" until="21:00"/>
    <headway every="6 min" until="24:30"/>
    <call station="Lantern Hill"/>
    <call station="Foundry" arrive="5:28:20" dwell="20"/>
    <call station="Ropewalk" arrive="5:31:00" dwell="20"/>
    <call station="Orchard Park" arrive="5:32:42" dwell="20"/>
    <call station="Corn Exchange" arrive="5:34:24" dwell="20"/>
    <call station="Observatory" arrive="5:36:06" dwell="20"/>
    <call station="Glassworks" arrive="5:37:48" dwell="20"/>
    <call station="Saltmarket" arrive="5:39:22" dwell="20"/>
    <call station="Saltmarket siding" arrive="5:40:30" dwell="8" reverse="true"/>
    <call station="Saltmarket" arrive="5:41:30" dwell="10"/>
  </service>
</file>
