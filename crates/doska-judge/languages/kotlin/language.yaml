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
version: cat "$home/build.txt" || "$found" -version 2>&1
keywords: as class fun in interface is object package this typealias val var when
complaint: "error:"
tidy:
  - ['import java\.util\.\*; .*?/\*\*/ ', ""]
