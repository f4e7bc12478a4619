-- What players read when an admin command touches them.
wording {
  ["admin.broadcast"] = "{bold}{yellow}[Announcement]{/} {text}",
  ["admin.granted"] = "You now have the role of {detail}. '@help' lists what that lets you do.",
  ["admin.kicked"] = "An admin has disconnected you.",
  ["admin.kicked_because"] = "An admin has disconnected you: {text}",
  ["admin.muted"] = "An admin has muted you {detail}.",
  ["admin.unmuted"] = "You may speak again.",
  ["admin.spawned"] = "{item} appears.",
  ["admin.shutdown_minutes"] = "{bold}The server shuts down in {amount} {amount:minute|minutes}.{/}",
  ["admin.shutdown_seconds"] = "{bold}The server shuts down in {amount} {amount:second|seconds}.{/}",
  ["admin.shutdown_cancelled"] = "{bold}The shutdown is cancelled.{/}",
}
