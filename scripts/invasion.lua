-- Sends waves of a monster into a room. Each wave is larger, and comes when the last is dead.
--   fray ctl run invasion.lua MONSTER ROOM [WAVES] [MINUTES]
local monster_id, room = arg[1], arg[2] and fray.room(arg[2])
local waves, minutes = math.tointeger(tonumber(arg[3] or 3)), tonumber(arg[4] or 10)
if not room then
  error("usage: invasion.lua MONSTER ROOM [WAVES] [MINUTES], with ids as ZONE/NAME")
end
if not waves or waves < 1 then error("WAVES should be a whole number, 1 or more") end
if not minutes or minutes <= 0 or minutes > 365 * 24 * 60 then
  error("MINUTES should be more than 0, and at most a year")
end
if room.peaceful then error(room.id .. " is peaceful, so nobody could fight there") end

local invaders, wave = {}, 0
local watch, deadline

local function survivors()
  local alive = {}
  for _, invader in ipairs(invaders) do
    if invader.exists then alive[#alive + 1] = invader end
  end
  return alive
end

local function finish(news)
  watch:cancel()
  deadline:cancel()
  for _, invader in ipairs(survivors()) do invader:remove() end
  fray.broadcast(news)
end

local function send_wave()
  wave, invaders = wave + 1, {}
  for i = 1, wave + 1 do invaders[i] = room:spawn(monster_id) end
  fray.broadcast(("Wave %d of %d storms %s!"):format(wave, waves, room.title))
end

-- One that has fled or wandered off is brought back, or its wave would never end.
local function press_on(invader, defenders)
  if invader.room ~= room then
    invader:teleport(room)
  elseif #defenders > 0 then
    invader:startCombat(defenders[math.random(#defenders)])
  end
end

local function advance()
  local alive, defenders = survivors(), room:players()
  if #alive == 0 then
    if wave < waves then send_wave() else finish("The invasion is beaten off!") end
  end
  for _, invader in ipairs(alive) do
    if not invader.fight then press_on(invader, defenders) end
  end
end

send_wave()
watch = fray.every(math.max(fray.roundSeconds(), 0.1), advance)
deadline = fray.after(minutes * 60, finish, "The invaders withdraw.")
print(("The invasion of %s has begun."):format(room.id))
