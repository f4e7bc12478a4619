-- What scripts say. A world adds its own under "script.", "special." or "effect.".
wording {
  ["script.text"] = "{text}",
  ["script.special_failed"] = "Something goes wrong with {detail}. The server's log says what.",
  ["script.yields"] = "{bold}{target} {target:yield|yields}.{/}",
  ["script.yields_to"] = "{bold}{target} {target:yield|yields} to {actor}.{/}",
}
