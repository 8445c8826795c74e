name: Kotlin
order: 9
extensions: [kt]
install: {brew: kotlin, conda: kotlin openjdk}
programs: [kotlinc]
needs: java
find: |
  home=${real%/*/*}
  for folder in "$home" "$home/libexec" "$home/libexec/kotlin" /snap/kotlin/current; do
      if [ -f "$folder/lib/kotlin-compiler.jar" ]; then
          echo "program $java_machine"
          echo "compiler_program $folder/lib/kotlin-compiler.jar"
          echo "home $folder"
          break
      fi
  done
# Starting the compiler takes seconds, so the version is read from a jar.
version: |
  folder=$(mktemp -d)
  cd "$folder"
  "${java_program%/*}/jar" xf "$home/lib/kotlin-stdlib.jar" META-INF/MANIFEST.MF
  grep Implementation-Version META-INF/MANIFEST.MF
  rm -r "$folder"
keywords: as class fun in interface is object package this typealias val var when
complaint: "error:"
tidy:
  - ['import java\.util\.\*; .*?/\*\*/ ', ""]
