<file type="lib">
  <kit platform="102" track-spacing="4.2" island-spacing="12" tube-spacing="18">
    <structures
      tube="metro-kit:tube" box="metro-kit:double-box" tube-mouth="metro-kit:twin-tube-mouth"
      cutting="metro-kit:double-cutting" ground="metro-kit:double-ground" viaduct="metro-kit:double-viaduct"
      ballast="metro-kit:ballast" electrification="metro-kit:conductor-rail" speed-board="metro-kit:limit-board"/>

    <hall for="tube" scenery="metro-kit:vault-hall" material="metro-kit:line-tiles"/>
    <hall for="tube" scenery="metro-kit:ring-hall" material="metro-kit:line-tiles"/>
    <hall for="tube" scenery="metro-kit:column-hall" material="metro-kit:line-tiles"/>
    <hall for="box" scenery="metro-kit:girder-hall" material="metro-kit:line-tiles"/>
    <hall for="box" scenery="metro-kit:coffer-hall" material="metro-kit:line-tiles"/>
    <hall for="box" scenery="metro-kit:lantern-hall" material="metro-kit:line-tiles"/>
    <hall for="island" scenery="metro-kit:island-hall" material="metro-kit:line-tiles"/>
    <hall for="surface" scenery="metro-kit:canopy-halt" material="metro-kit:line-paint"/>
    <hall for="elevated" scenery="metro-kit:glass-shed" material="metro-kit:line-paint"/>

    <town ground="metro-kit:grass" scatter="metro-kit:parkland">
      <quarter district="metro-kit:midtown"/>
      <quarter district="metro-kit:old-town"/>
    </town>
    <ambience crowd="metro-kit:crowd" surroundings="metro-kit:surroundings" ride-music="metro-kit:ride" menu-music="metro-kit:menu"/>

    <stock cab-car="metro-stock:front-car" wire-cab-car="metro-stock:pantograph-front-car" middle-car="metro-stock:middle-car" middle-cars="3" max-speed="80"/>
    <tram cab-car="metro-stock:tram-end" middle-car="metro-stock:tram-middle" middle-cars="3" max-speed="70"/>

    <line-colour material="metro-stock:livery"/>
    <line-colour material="metro-kit:line-tiles"/>
    <line-colour material="metro-kit:line-paint"/>
    <line-colour material="metro-kit:girders"/>
  </kit>
</file>
