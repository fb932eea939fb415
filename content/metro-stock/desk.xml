<!-- What the driver is told of each control. Their effects are the engine's own. -->
<file type="lib">
  <systems name="shared-desk">
    <control for="key" label="Key switch" help="Unlocks the handles. It turns off only at a stand."/>
    <control for="reverser" label="Reverser" help="Chooses the direction. It moves only at a stand."/>
    <control for="master" label="Master handle" help="Four notches of power, and five of brake."/>
    <control for="emergency" label="Emergency brake" help="Cuts the power, and brakes as hard as the train can."/>
    <control for="left-doors" label="Left doors" help="Opens them at a stand, or closes them."/>
    <control for="right-doors" label="Right doors" help="Opens them at a stand, or closes them."/>
    <control for="lights" label="Headlights" help="Lights the track ahead."/>
    <control for="wiper" label="Wiper" help="Off, slow or fast."/>
    <control for="sand" label="Sand" help="Gives the wheels more grip on a wet rail."/>
    <control for="acknowledge" label="Acknowledge protection" help="Answers the vigilance device, and resets a trip at a stand."/>
    <control for="automatic" label="Automatic driver" help="Hands the train over, or takes it back."/>
    <control for="change-ends" label="Change ends" help="Takes you to the other cab, where the service turns back."/>
  </systems>
  <systems name="desk" use="shared-desk">
    <control for="horn" label="Horn" help="Sounds while it is held."/>
  </systems>
  <systems name="tram-desk" use="shared-desk">
    <control for="horn" label="Bell" help="Warns people off the track."/>
  </systems>
</file>
