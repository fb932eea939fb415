<!-- A road for each train of the peak, and two to spare. The engine works out which train works what. -->
<file type="map">
  <depot name="Osier depot" rail="depot line" roads="24">
    <shed first="13" last="24"/> <wash/>
  </depot>
</file>
