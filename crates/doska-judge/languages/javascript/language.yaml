name: JavaScript
order: 6
extensions: [js, mjs, cjs]
install: {apt: nodejs, brew: node, conda: nodejs}
programs: [node, nodejs]
find: |
  "$found" -e '
  const program = require("fs").realpathSync(process.execPath);
  console.log("program", program);
  console.log("reads", require("path").join(program, "../../lib"));
  '
  # Distributions keep parts of Node, and the settings of OpenSSL, outside its own folder.
  for path in /usr/share/nodejs /usr/share/icu /etc/ssl/openssl.cnf; do echo "reads $path"; done
version: '"$program" --version'
keywords: case class const default delete function in let new this var
reads_json: true
complaint: Error
out_of_memory: [heap out of memory]
tidy:
  - ['(solution\.\w+)\.mjs', $1]
  - ['(?m)^\s+at .*(node:|doska_\w+\.cjs).*\n?', ""]
  - ['\bfile:(//)?|\nNode\.js v.*\n?', ""]
