-- Reports idle players, and fights that have gone quiet or lasted too long.
--   fray ctl run stuck.lua [IDLE-SECONDS] [ROUNDS]
local idle_seconds, long_rounds = tonumber(arg[1] or 600), tonumber(arg[2] or 50)
local QUIET_ROUNDS = 3
if not idle_seconds or not long_rounds then error("give a number of seconds, then of rounds") end

local found = 0
local function report(format, ...)
  found = found + 1
  print(format:format(...))
end

for _, player in ipairs((admin("who"))) do
  if player.idle >= idle_seconds then
    report("%s has been idle for %d s in %s%s.", player.name, player.idle, player.room,
      player.fight and ", in fight " .. player.fight or "")
  end
end

for _, fight in ipairs((admin("fights"))) do
  local why
  if fight.quiet >= QUIET_ROUNDS then
    why = ("has had no attack for %d rounds"):format(fight.quiet)
  elseif fight.seconds >= long_rounds * fray.roundSeconds() then
    why = ("has lasted %d s"):format(fight.seconds)
  end
  if why then
    report("Fight %d in %s %s: %s. To end it: fray ctl halt %d", fight.id, fight.room, why,
      table.concat(fight.combatants, ", "), fight.id)
  end
end

if found == 0 then print("Nobody is idle, and no fight is stuck.") end
