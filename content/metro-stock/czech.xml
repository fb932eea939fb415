<file type="lib">
  <translation language="cs">
    <phrase of="Key">Klíč</phrase>
    <phrase of="Lights">Světla</phrase>
    <phrase of="Wiper">Stěrač</phrase>
    <phrase of="◀ Doors">◀ Dveře</phrase>
    <phrase of="Doors ▶">Dveře ▶</phrase>
    <phrase of="Horn">Houkačka</phrase>
    <phrase of="Ack.">Bdělost</phrase>
    <phrase of="Sand">Písek</phrase>
    <phrase of="Ends">Obrat</phrase>
    <phrase of="Emergency">Rychlobrzda</phrase>
    <phrase of="SLIP">SKLUZ</phrase>
    <phrase of="DOORS">DVEŘE</phrase>
    <phrase of="TRIP">ZÁSAH</phrase>
    <phrase of="READY">JÍZDA</phrase>
    <phrase of="F N R">V&#10;0&#10;Z</phrase>
    <phrase of="Next station: {STATION}.">Příští stanice: {STATION}.</phrase>
    <phrase of="{STATION}. This train goes to {DESTINATION}.">{STATION}. Vlak jede do stanice {DESTINATION}.</phrase>
    <phrase of="{STATION}. This is the last station. Please leave the train.">{STATION}. Vlak zde končí, vystupte prosím.</phrase>
    <phrase of="Stand clear of the doors.">Ustupte ode dveří.</phrase>
  </translation>
</file>
