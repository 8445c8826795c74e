# Why the history cannot be used.

history_no_home = there is no folder for the history; set DOSKA_HOME
history_newer = { $path } is from a newer release of doska (schema { $version }) and was left untouched; upgrade doska, or set DOSKA_HOME to another folder
history_damaged = the history in { $path } is damaged, and was left untouched; restore it from a backup, or move it aside to start a new one (sqlite3's `.recover` can rescue what is left in it)
history_failed = cannot use the history in { $path }: { $cause }
