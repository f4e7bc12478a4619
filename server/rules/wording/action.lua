-- Walking, resting, hiding and talking.
wording {
  ["act.asleep"] = "You are asleep. Type `stand` to get up.",
  ["act.fighting"] = "Not in the middle of a fight!",
  ["act.not_here"] = "They are not here.",

  ["walk.no_exit"] = "You cannot go {detail} from here.",
  ["walk.door_closed"] = "{item} is closed. Try `open {detail}`.",
  ["recall.done"] = "You close your eyes and think of home.",
  ["recall.already"] = "You are already home.",
  ["recall.too_soon"] = "Your heart is still pounding. You can recall in {amount} {amount:second|seconds}.",
  ["monster.respawn"] = "{actor} arrives.",

  ["posture.rest"] = "{actor} {actor:sit down and rest|sits down and rests}.",
  ["posture.sleep"] = "{actor} {actor:lie down and fall|lies down and falls} asleep.",
  ["posture.stand"] = "{actor} {actor:stand|stands} up.",
  ["posture.wake_and_stand"] = "{actor} {actor:wake and stand|wakes and stands} up.",
  ["posture.wake_and_rest"] = "{actor} {actor:wake and sit|wakes and sits} up.",
  ["posture.already"] = "You are already {detail}.",
  ["wake.other"] = "{actor} {actor:shake|shakes} {target} awake.",
  ["wake.already"] = "{target} {target:are|is} already awake.",

  ["hide.done"] = "You slip into the shadows.",
  ["hide.already"] = "You are already hiding.",
  ["hide.ended"] = "{actor} {actor:step|steps} out of hiding.",

  ["speech.say"] = "{cyan}{actor} {actor:say|says}, \"{text}\"{/}",
  ["speech.emote"] = "{item} {text}",
  ["speech.emote_joined"] = "{item}{text}",
  ["speech.tell"] = "{magenta}{actor} {actor:tell|tells} {target}, \"{text}\"{/}",
  ["speech.party"] = "{green}{actor} {actor:tell|tells} the party, \"{text}\"{/}",
  ["speech.chat"] = "{yellow}{actor} {actor:chat|chats}, \"{text}\"{/}",
  ["speech.empty"] = "Say what?",
  ["tell.self"] = "You mutter to yourself.",
  ["tell.link_dead"] = "{target} has lost the connection, and cannot hear you.",
  ["reply.nobody"] = "Nobody has told you anything yet.",
  ["reply.gone"] = "{text} is no longer in the game.",
}
