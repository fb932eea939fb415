-- A cold train, from the shed into service. As in the lesson, what it says follows from how the train stands.

local SIGNAL = "Osier depot 6"
local YARD_LIMIT = 20 -- km/h
local ALLOWED = 90 -- seconds late at the last call
local CALLS = { "Ferry Quay", "Palm House", "Maltings" }

local function say(text, control, values)
  message(text, nil, values)
  highlight(control)
end

local function radio(text, seconds, values)
  play_sound("radio")
  message(text, seconds, values)
  highlight()
end

timeline("opening", {
  { 0, function()
    cut_to("yard")
    message("Dawn at Osier depot. Every train is in its road, and yours is the first out.")
  end },
  { 4, function() fade_to("road") end },
  { 8, function() fade_to() end },
  { 9, function() end },
  finally = function() cut_to() end,
  skippable = true,
})

timeline("control", {
  { 0, function() say("Driver to control: road 6 is ready to leave.") end },
  { 3, function() radio("Control here. Good morning. Wait for your shunt signal, and then run empty to Ferry Quay.") end },
  { 10, function() release_signal(SIGNAL) end },
})

local function callControl()
  if state.hasCalled then return end
  state.hasCalled = true
  switch_off("shed")
  start_timeline("control")
end

-- Gives false once there is nothing left to do.
local function startUp(cab)
  if train_variable("KEY") == 0 then
    say("The cab is cold. Turn the key with {key}.", "key")
  elseif train_variable("LIGHTS") == 0 and not state.hasCalled then
    say("Switch the headlights on with {lights}.", "lights")
  elseif cab.reverser < 1 then
    say("Set the reverser forward with {reverser_forward}.", "reverser")
  else
    return false
  end
  return true
end

local function inShed(cab)
  if startUp(cab) then return end
  if not state.hasCalled then
    switch_on("shed")
    say("The train is ready. Call control with {act}, and ask for the road.")
  elseif cab.aspect == "danger" then
    say("The shunt signal is on the ground, just outside the doors. Wait until it clears.")
  else
    say("You have the signal. Take one notch of power with {power}. The limit in the yard is {limit} km/h.", "master", { limit = YARD_LIMIT })
  end
end

local function inYard(cab)
  if cab.speed > YARD_LIMIT + 8 then
    finish(false, "You ran through the yard at {speed} km/h, where people work on the track.", { speed = math.floor(cab.speed) })
  elseif cab.speed > YARD_LIMIT - 2 and cab.notch > 0 then
    say("That is fast enough for the yard. Coast with {coast}.", "master")
  elseif cab.aspect == "danger" then
    say("The next signal is red. The display shows how far it is. Be ready to brake.")
  elseif cab.speed < YARD_LIMIT - 6 and cab.notch < 1 then
    say("Take one notch of power with {power}.", "master")
  else
    say("Keep to {limit} km/h through the yard and the wash.", nil, { limit = YARD_LIMIT })
  end
end

local function atStation(cab)
  if cab.doors == "shut" and state.isUnserved then
    say("The platform is on your right. Open the doors with {right_doors}.", "right-doors")
  elseif cab.doors == "open" and not cab.boarding and cab.wait <= 5 then
    say("Time to go. Close the doors with {right_doors}, or click the button that is lit.", "right-doors")
  elseif cab.doors ~= "shut" and state.calls == 1 then
    say("You are in service now, for Saltmarket. Wait while people get on.")
  else
    say()
  end
end

function on_load()
  hold_signal(SIGNAL)
  start_timeline("opening")
end

function on_action(event)
  if event.trigger == "shed" then callControl() end
end

function on_enter(event)
  if event.player and event.trigger == "depot line" then state.isOnLine = true end
end

function on_signal(event)
  if not event.player then return end
  state.isOut = true
  if event.danger then finish(false, "You passed the signal at danger, with no word from control.") end
end

function on_arrive(event)
  if not event.player then return end
  state.calls, state.isUnserved = (state.calls or 0) + 1, true
  state.late = math.max(0, math.floor(event.late or 0))
  if event.station ~= CALLS[state.calls] then finish(false, "You left people waiting at a station.") end
end

function on_depart(event)
  if event.player and state.isUnserved then finish(false, "You left people waiting at a station.") end
end

function on_doors(event)
  if not (event.player and event.open and event.side == train().platform) then return end
  state.isUnserved = false
  if state.calls ~= #CALLS then return end
  finish(state.late <= ALLOWED, state.late <= ALLOWED and "From a cold shed into service, and {late} s late at Maltings. The day has begun."
    or "You were {late} s late, and the trains behind are queueing.", { late = state.late })
end

function on_tick()
  local cab = train()
  if not cab or is_running("opening") or is_running("control") then return end
  if cab.automatic then callControl() end
  if cab.ended or cab.tripped or (cab.emergency and state.isOut) or cab.automatic then
    say() -- The HUD says how to go on.
  elseif not state.isOut then
    inShed(cab)
  elseif not state.isOnLine then
    inYard(cab)
  elseif cab.calling then
    atStation(cab)
  elseif not state.calls then
    say("Ferry Quay is {metres} m ahead. Stop at the mark: your first passengers are waiting.", nil, { metres = math.max(0, math.floor(cab.stop_distance / 10) * 10) })
  else
    say()
  end
end
