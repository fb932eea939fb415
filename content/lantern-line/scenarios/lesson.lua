-- The first lesson. What it says follows from how the train stands, so a learner cannot get out of step with it.

local CRUISE = 50 -- km/h
local NOTCH = 0.2 -- m/s² for each notch of the brake
local SIGNAL_FROM = 1600 -- the first signal from here on is held

local function say(text, control, values)
  message(text, nil, values)
  highlight(control)
end

-- Talks the learner down to a stop this far ahead. Gives false if it is too soon to brake.
local function coachBraking(cab, metres, needed, far)
  if needed < (state.isBraking and 0.05 or 0.55) and metres > 25 then
    state.isBraking = false
    return false
  end
  if cab.speed < 1 or (needed < 0.1 and metres > 3) then
    state.isBraking = false
    if cab.notch > 0 and cab.speed < 8 then
      say("Creep on. {metres} m to go.", nil, { metres = math.floor(metres + 0.5) })
    elseif cab.speed < 5 then
      say("You are {metres} m short. Take one notch of power with {power}.", "master", { metres = math.floor(metres + 0.5) })
    else
      say("Let it roll with {coast}. {metres} m to go.", cab.notch ~= 0 and "master" or nil, { metres = math.floor(metres + 0.5) })
    end
    return true
  end
  state.isBraking = true
  local wanted = math.max(1, math.min(5, needed / NOTCH))
  local values = { notch = math.floor(wanted + 0.5), metres = math.max(0, math.floor(metres + 0.5)) }
  if -cab.notch < wanted - 0.55 then
    say(cab.notch >= 0 and far or "More brake: press {brake}, to B{notch}.", "master", values)
  elseif -cab.notch > wanted + 0.75 then
    say("Less brake: press {power}, to B{notch}.", "master", values)
  else
    say("Hold it there. {metres} m to go.", nil, values)
  end
  return true
end

local function atStation(cab)
  local doors = cab.platform == "left" and "left-doors" or "right-doors"
  local left = cab.platform == "left"
  if cab.doors == "shut" and state.isUnserved then
    say(left and "The platform is on your left. Open the doors with {left_doors}."
      or "The platform is on your right. Open the doors with {right_doors}.", doors)
  elseif cab.doors == "opening" or (cab.doors == "open" and (cab.boarding or cab.wait > 5)) then
    say(state.error and "You stopped {error} m from the mark. Now wait while people get off and on."
      or "Welcome aboard. This is Saltmarket, and you are the driver. Wait while people get on.", nil, { error = state.error })
  elseif cab.doors == "open" then
    say(left and "Time to go. Close the doors with {left_doors}, or click the button that is lit."
      or "Time to go. Close the doors with {right_doors}, or click the button that is lit.", doors)
  elseif cab.doors ~= "shut" then
    say("The motors stay off until the doors are shut.")
  elseif cab.notch < 3 then
    say("One handle gives both power and brake. Push it forward with {power}, to P3 or P4.", "master")
  else
    say("Away we go. The dial in front of you shows your speed.")
  end
end

local function atRedSignal(cab)
  local metres = cab.signal_distance - 20
  if cab.speed == 0 and metres < 60 then
    if not is_running("signal clears") then start_timeline("signal clears") end
    say("Well done. Never pass a red signal: wait for it to clear.")
    return true
  end
  local speed = cab.speed / 3.6
  return coachBraking(cab, metres, 1.15 * speed * speed / (2 * math.max(1, metres)),
    "The signal ahead is red. Brake with {brake}, to B{notch}.")
end

local function running(cab)
  if cab.stop_distance < -15 then
    finish(false, "You ran past the station. Next time, brake as soon as the handle lights up.")
  elseif cab.aspect == "danger" and cab.signal_distance < cab.stop_distance and atRedSignal(cab) then
    return
  elseif coachBraking(cab, cab.stop_distance, cab.stop_braking, "The station is near. Pull the handle back with {brake}, to B{notch}.") then
    return
  elseif cab.speed > CRUISE and cab.notch > 0 then
    say("That is fast enough. Coast with {coast}: a train rolls a long way by itself.", "master")
  elseif cab.speed > (cab.limit or 80) - 4 then
    say("The limit here is {limit} km/h. Brake a little with {brake}.", "master", { limit = math.floor(cab.limit + 0.5) })
  elseif cab.notch < 0 or (cab.notch < 3 and cab.speed < CRUISE - 20) then
    say(state.hasCleared and cab.speed < 5 and "The signal is green. Take power with {power}, to P3 or P4."
      or "Take power with {power}, to P3 or P4.", "master")
  elseif cab.aspect == "danger" then
    say("The next signal is red. Its distance is at the lower left. Be ready to brake.")
  elseif cab.aspect == "caution" then
    say("A yellow signal means that the one after it is red.")
  elseif cab.notch > 0 then
    say("Let it gather speed, up to {speed} km/h.", nil, { speed = CRUISE })
  else
    say("{station} is {metres} m ahead. The handle will light up when it is time to brake.", nil,
      { station = cab.station, metres = math.floor(cab.stop_distance / 10) * 10 })
  end
end

timeline("signal clears", {
  { 5, function()
    release_signal("north", SIGNAL_FROM)
    state.hasCleared = true
  end },
})

function on_load()
  hold_signal("north", SIGNAL_FROM)
end

function on_arrive(event)
  if not event.player then return end
  state.error, state.isUnserved, state.isBraking = string.format("%.1f", math.abs(event.error)), true, false
  state.isLast = event.station == "Observatory"
end

function on_doors(event)
  if not (event.player and event.open and event.side == train().platform) then return end
  state.isUnserved = false
  if state.isLast then
    finish(true, "That is all there is to it: power, brake, doors and signals. You stopped {error} m from the mark. {keys} lists every key.",
      { error = state.error })
  end
end

function on_signal(event)
  if event.player and event.danger then finish(false, "You passed a red signal. Next time, brake as soon as the handle lights up.") end
end

function on_tick()
  local cab = train()
  if not cab or cab.ended or not cab.station then return say() end
  if cab.automatic then
    release_signal("north", SIGNAL_FROM)
    say("The automatic driver has the train. Take it back with {automatic}.", "automatic")
  elseif cab.tripped or cab.emergency or cab.reverser < 1 then
    say() -- The HUD says how to go on.
  elseif cab.calling and (cab.speed == 0 or state.isUnserved ~= true) then
    atStation(cab)
  elseif cab.doors == "open" or cab.doors == "opening" then
    say("The doors are open, and this is not the mark. Close them with {right_doors}.", "right-doors")
  else
    running(cab)
  end
end
