-- A player who dies behind a locked door leaves its key on their corpse. They wake with a spare,
-- so that they need not win it again unarmed.

local CRYPT = { "abbey/crypt_key" }
local KEYS_TO = {
  ["wood/camp"] = { "wood/gate_key" },
  ["wood/tent"] = { "wood/gate_key" },
  ["abbey/stair"] = CRYPT,
  ["abbey/ossuary"] = CRYPT,
  ["abbey/cistern"] = CRYPT,
  ["abbey/reliquary"] = CRYPT,
  ["abbey/vestibule"] = CRYPT,
  ["abbey/bell_chamber"] = { "abbey/crypt_key", "abbey/bell_key" },
}

fray.on("death", function(victim, killer, room)
  if not victim.is_player then return end
  for _, key in ipairs(KEYS_TO[room.id] or {}) do
    if not victim:findItem(key) then
      victim:tell(("You find %s clenched in your fist."):format(victim:give(key).name))
    end
  end
end)
