-- A knock-out tournament in a pvp room. Whoever says "join" in time is in. A bout ends when one
-- side is down to half health or leaves, and everyone is then healed and sent back. A blow that
-- takes more than half of someone's health can still kill.
--   fray ctl run tournament.lua ROOM [SECONDS-TO-JOIN] [PRIZE]
local arena = arg[1] and fray.room(arg[1])
local join_seconds, prize = tonumber(arg[2] or 60), math.tointeger(tonumber(arg[3] or 100))
local LONGEST_BOUT_ROUNDS = 30
if not arena then
  error("usage: tournament.lua ROOM [SECONDS-TO-JOIN] [PRIZE], with ids as ZONE/NAME")
end
if not join_seconds then error("SECONDS-TO-JOIN should be a number") end
if not prize or prize < 0 then error("PRIZE should be a whole number, 0 or more") end
if not arena.pvp then error(arena.id .. " is not a pvp room") end

local waiting = {} -- names, since a player may leave and come back between bouts
local next_bout

local function vigour(fighter)
  return fighter.exists and fighter.room == arena and fighter.hp / fighter.maxhp or -1
end

local function send_home(fighter, home)
  if not fighter.exists then return end
  fighter:halt()
  fighter:setHp(fighter.maxhp)
  if fighter.room == arena then fighter:teleport(home) end
end

local function hold_bout(first, second)
  local names = { [first] = first.name, [second] = second.name }
  local homes = { [first] = first.room, [second] = second.room }
  for _, fighter in ipairs({ first, second }) do
    fighter:halt()
    fighter:teleport(arena)
    fighter:setHp(fighter.maxhp)
  end
  fray.broadcast(("%s meets %s in %s."):format(first.name, second.name, arena.title))
  local ends_at = fray.now() + LONGEST_BOUT_ROUNDS * fray.roundSeconds()
  local referee, on_round

  local function judge()
    if math.min(vigour(first), vigour(second)) > 0.5 and fray.now() < ends_at then return end
    referee:cancel()
    on_round:cancel()
    local winner = vigour(first) >= vigour(second) and first or second
    fray.broadcast(names[winner] .. " wins the bout.")
    waiting[#waiting + 1] = names[winner]
    send_home(first, homes[first])
    send_home(second, homes[second])
    fray.after(2 * fray.roundSeconds(), next_bout)
  end

  referee, on_round = fray.every(0.1, judge), fray.on("round", judge)
  first:startCombat(second)
end

local function next_entrant()
  while #waiting > 0 do
    local player = fray.player(table.remove(waiting, 1))
    if player then return player end
  end
end

function next_bout()
  local first, second = next_entrant(), next_entrant()
  if second then
    hold_bout(first, second)
  elseif first then
    first:addGold(prize)
    fray.broadcast(("%s wins the tournament, and %d gold!"):format(first.name, prize))
  end
end

local entered, registration = {}, nil

local function enter(speaker, text)
  if text:lower() == "join" and not entered[speaker.name] then
    entered[speaker.name] = true
    waiting[#waiting + 1] = speaker.name
    speaker:tell("You are in the tournament.")
  end
end

local function begin()
  registration:cancel()
  if #waiting < 2 then
    fray.broadcast("Too few came, and the tournament is off.")
  else
    next_bout()
  end
end

-- First, so that nothing has been announced if it refuses the time.
fray.after(join_seconds, begin)
registration = fray.on("say", enter)
fray.broadcast(("A tournament begins in %g seconds. To enter, type: say join"):format(join_seconds))
print("The tournament is announced.")
