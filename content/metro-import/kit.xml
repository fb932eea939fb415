<file type="lib">
  <kit platform="102" track-spacing="4.2" island-spacing="12" tube-spacing="18">
    <structures
      tube="metro-kit:tube" box="metro-kit:double-box"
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
    <hall for="surface" scenery="metro-kit:truss-shed" material="metro-kit:line-paint"/>
    <hall for="surface" scenery="metro-kit:parasol-halt" material="metro-kit:line-paint"/>
    <hall for="elevated" scenery="metro-kit:glass-shed" material="metro-kit:line-paint"/>

    <town ground="metro-kit:grass" scatter="metro-kit:parkland">
      <quarter district="metro-kit:midtown"/>
      <quarter district="metro-kit:old-town"/>
      <style for="house" use="metro-kit:houses"/>
      <style for="flats" use="metro-kit:flats"/>
      <style for="brick" use="metro-kit:brick-houses"/>
      <style for="office" use="metro-kit:offices"/>
      <style for="glass" use="metro-kit:glass-towers"/>
      <style for="hall" use="metro-kit:halls"/>
      <style for="monument" use="metro-kit:monuments"/>
      <style for="road" use="metro-kit:roads"/>
      <style for="path" use="metro-kit:paths"/>
      <style for="stream" use="metro-kit:streams"/>
      <style for="water" use="metro-kit:rivers"/>
      <style for="tree" use="metro-kit:street-trees"/>
      <style for="yard" use="metro-kit:yards"/>
      <style for="field" use="metro-kit:fields"/>
      <style for="lawn" use="metro-kit:lawns"/>
      <style for="park" use="metro-kit:parks"/>
      <style for="wood" use="metro-kit:forests"/>
      <style for="square" use="metro-kit:squares"/>
      <style for="parking" use="metro-kit:car-parks"/>
      <style for="sand" use="metro-kit:sands"/>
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
