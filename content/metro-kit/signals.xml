<file type="lib">
  <!-- Red, yellow and green, under a feather that points right while the signal's first <route> is set. -->
  <signal-type name="junction-signal">
    <lamp name="green" colour="#1f8"/> <lamp name="yellow" colour="#fb0"/> <lamp name="red" colour="#f21"/>
    <lamp colour="#fff" x="0" y="3.75" radius="0.045" when="ROUTE = 1"/>
    <lamp colour="#fff" x="0.12" y="3.87" radius="0.045" when="ROUTE = 1"/>
    <lamp colour="#fff" x="0.24" y="3.99" radius="0.045" when="ROUTE = 1"/>
    <lamp colour="#fff" x="0.36" y="4.11" radius="0.045" when="ROUTE = 1"/>
    <lamp colour="#fff" x="0.48" y="4.23" radius="0.045" when="ROUTE = 1"/>
    <aspect name="danger" means="danger" lamps="red"/>
    <aspect name="caution" means="caution" lamps="yellow"/>
    <aspect name="clear" means="clear" lamps="green"/>
  </signal-type>
</file>
