local SIGNAL_FROM = 1600 -- the first signal from here on has failed
local CAUTION = 25 -- km/h

local function radio(text, seconds, values)
  play_sound("radio")
  message(text, seconds, values)
end

timeline("control", {
  { 0, function() message("Driver to control: I am standing at a red signal before Observatory.") end },
  { 4, function() radio("Control here. A track circuit has failed. Stay where you are while we make sure that the line is empty.") end },
  { 20, function()
    set_limit("caution", "north", 1700, 1900, CAUTION)
    release_signal("north", SIGNAL_FROM)
    radio("The line is empty, and we have cleared the signal by hand. Go on at {limit} km/h at most, until the limit lifts.", 15, { limit = CAUTION })
  end },
})

function on_load()
  hold_signal("north", SIGNAL_FROM)
  radio("Control here. The signalling beyond Glassworks is playing up. Watch your signals.", 10)
end

function on_tick()
  local cab = train()
  local isWaiting = cab and cab.speed == 0 and cab.aspect == "danger" and cab.signal_distance < 120 and cab.at > 1400
  if isWaiting and not state.hasCalled then
    if not state.isWaiting then switch_on("radio") message("This signal is not going to clear. Call control.") end
  elseif state.isWaiting then
    switch_off("radio")
  end
  state.isWaiting = isWaiting and not state.hasCalled
end

function on_action(event)
  if event.trigger ~= "radio" or state.hasCalled then return end
  state.hasCalled = true
  start_timeline("control")
end

function on_signal(event)
  if event.player and event.danger then finish(false, "You passed the signal at danger, with no word from control.") end
end

function on_stay(event)
  if event.player and event.trigger == "failed section" and state.hasCalled and train(event.service).speed > CAUTION + 5 then
    finish(false, "You ran through the failed section at more than {limit} km/h.", { limit = CAUTION })
  end
end

function on_arrive(event)
  if event.player and state.hasCalled then finish(true, "You stopped, called, and came through at caution, just as the rule book asks.") end
end
