-- The guided start: kill a rat, then the goblin, then come back for a weapon and a level.
-- A player's progress is kept in notes, which are saved with the character. Nothing here has to be
-- done in order, or at all.

wording { ["script.hint"] = "{green}Hint:{/} {text}" }

local LAST_GUIDED_LEVEL = 3
local REWARD_EXP = 200 -- with the goblin's, enough for level 2
local BY_CLASS = {
  warrior = { special = "bash", reward = "sword", wield = "wield garrison" },
  rogue = { special = "stab", reward = "dirk", wield = "wield dirk main" },
  sorcerer = { special = "firebolt", reward = "rowan_staff", wield = "wield rowan" },
}

local function planFor(player)
  return BY_CLASS[player.class] or BY_CLASS.warrior
end

local function isRecruit(living)
  return living.is_player and living.level <= LAST_GUIDED_LEVEL
end

-- Each hint is given once.
local function hint(player, topic, text)
  if not isRecruit(player) or player:note("hint " .. topic) then return end
  player:setNote("hint " .. topic, "given")
  player:notify("script.hint", nil, { text = text })
end

local function reward(sergeant, player)
  player:setNote("goblin", "paid")
  local weapon = player:give(planFor(player).reward)
  sergeant:sayTo(player, "So that is where the hams went. Good work. You have earned this.")
  player:tell(("%s hands you %s."):format(sergeant.name, weapon.name))
  player:addExp(REWARD_EXP)
  hint(player, "reward", ("Type `%s` to take it up."):format(planFor(player).wield))
  hint(player, "town", "The town is `south`. Sell what you have found there, then try the downs "
    .. "beyond its west gate. `map` shows what is near, and `help places` where to go next.")
end

local function advise(sergeant, player)
  local progress = player:note("goblin")
  if progress == "killed" then
    reward(sergeant, player)
  elseif progress == "paid" then
    sergeant:sayTo(player, "Downs first, then the wood, then the fen. Take friends to the abbey.")
  elseif player:note("hint loot") then
    sergeant:sayTo(player, "Something bigger than a rat is in the cellar, under the kitchen. Kill "
      .. "it and I will find you a proper weapon. North twice, east, then down.")
  else
    sergeant:sayTo(player, "New, are you? Rats have got into the oats. Go and earn your supper.")
    hint(player, "walk", "Type `north`, or just `n`, to walk to the yard.")
  end
end

monster "sergeant" {
  name = "Sergeant Odda",
  description = "Grey, square and all that is left of the garrison. `say` anything for her advice.",
  level = 12,
  on_say = advise,
  on_enter = function(sergeant, player)
    if player:note("goblin") == "killed" or (isRecruit(player) and not player:note("goblin")) then
      advise(sergeant, player)
    end
  end,
}

local ROOM_HINTS = {
  ["keep/yard"] = "Type `kill rat`. You will keep attacking until one of you falls.",
  ["keep/armoury"] = "`get cap` and `wear cap`. `look spear` tells you what a weapon can do.",
  ["keep/kitchen"] = "Trouble waits below. `rest` if you are hurt, then `open trapdoor` and go "
    .. "`down`. If a fight goes badly, `flee`.",
  ["keep/undercroft"] = "With the goblin's key, `open box` and then `get all box`.",
  ["keep/tower"] = "`consider deserter` first: he will keep until you are ready. A sleeper cannot "
    .. "defend against the first blow, so open with `stab deserter`.",
  ["town/market"] = "`read signpost` for the way to the shops. In any of them, type `list`.",
  ["town/west_gate"] = "`consider` a creature before you attack it. `wimpy 10` makes you flee "
    .. "when your health falls below 10, and `recall` takes you back to the keep.",
}

fray.on("enter", function(player, room)
  if ROOM_HINTS[room.id] then hint(player, room.id, ROOM_HINTS[room.id]) end
  if room.id == "keep/cellar" and not player:note("goblin") and not room:monsters("goblin")[1] then
    hint(player, "wait", "Someone got here first. In half a minute another goblin will come.")
  end
end)

local function afterRat(player)
  if not player:note("hint loot") then
    hint(player, "loot", ("Well fought! `loot` takes the spoils. Open your next fight with "
      .. "`%s rat`; `specials` lists your moves."):format(planFor(player).special))
  elseif not player:note("goblin") then
    hint(player, "goblin", "The armoury to the `east` has a cap for you. Then go `north` and "
      .. "follow the footprints: the sergeant will pay for whatever made them.")
  end
end

local function afterGoblin(player)
  if player:note("goblin") then return end
  player:setNote("goblin", "killed")
  hint(player, "report", "`loot` the goblin, and go `north` for its hoard. Then tell the "
    .. "sergeant: `recall` takes you straight back to her.")
end

-- The first deaths are cheap: recruits keep their gear by the rules, and are healed here.
local function afterDeath(player)
  local sergeant = player.room:monsters("sergeant")[1]
  if not (sergeant and isRecruit(player)) then return end
  sergeant:sayTo(player, "Everyone gets carried in once or twice. Hold still.")
  player:heal(player.maxhp)
  hint(player, "death", "You have lost no exp and no gear. Any gold waits on your corpse, where "
    .. "only you can `loot` it. `consider` tells you which fights to leave for later.")
end

fray.on("death", function(victim, killer, room)
  if victim.is_player then
    afterDeath(victim)
  elseif victim.id == "keep/rat" and killer and killer.is_player then
    afterRat(killer)
  elseif victim.id == "keep/goblin" then
    -- Everyone present gets the credit, so that recruits need not queue for it.
    for _, player in ipairs(room:players()) do afterGoblin(player) end
  end
end)
