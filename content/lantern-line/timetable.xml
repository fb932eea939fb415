<!--
  Nineteen hours, with a train every 90 s in the peaks. Each service ends by turning back in the
  siding, and its train leaves the other platform as the next service the other way.
-->
<file type="map">
  <service name="N" consist="metro-stock:five-car" load="0.4" appear="5:29:40" depart="5:30" next="S">
    <headway every="6 min" until="6:30"/> <headway every="3 min" until="7:00"/> <headway every="90" until="9:30"/>
    <headway every="3 min" until="16:00"/> <headway every="90" until="19:00"/> <headway every="3 min" until="21:00"/>
    <headway every="6 min" until="24:30"/>
    <call station="Saltmarket"/>
    <call station="Glassworks" arrive="5:31:12" dwell="15"/>
    <call station="Observatory" arrive="5:32:42" dwell="15"/>
    <call station="Observatory siding" arrive="5:33:45" dwell="8" reverse="true"/>
    <call station="Observatory" arrive="5:34:45" dwell="10"/>
  </service>

  <service name="S" consist="metro-stock:five-car" load="0.4" appear="5:28:55" depart="5:29:15" next="N">
    <headway every="6 min" until="6:30"/> <headway every="3 min" until="7:00"/> <headway every="90" until="9:30"/>
    <headway every="3 min" until="16:00"/> <headway every="90" until="19:00"/> <headway every="3 min" until="21:00"/>
    <headway every="6 min" until="24:30"/>
    <call station="Observatory"/>
    <call station="Glassworks" arrive="5:30:30" dwell="15"/>
    <call station="Saltmarket" arrive="5:31:57" dwell="15"/>
    <call station="Saltmarket siding" arrive="5:33:00" dwell="8" reverse="true"/>
    <call station="Saltmarket" arrive="5:34:00" dwell="10"/>
  </service>
</file>
