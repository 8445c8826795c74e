name: Java
order: 3
extensions: [java]
install: {apt: default-jdk-headless, brew: openjdk, conda: openjdk}
programs: [javac]
find: |
  home=${real%/*/*}
  if [ ! -f "$home/lib/modules" ]; then
      home=$("$found" -J-XshowSettings:properties -version 2>&1 | sed -n 's/^ *java.home = //p')
  fi
  echo "program $home/bin/javac"
  echo "machine $home/bin/java"
  for folder in bin lib conf; do echo "reads $home/$folder"; done
  # Distributions keep these under /etc, behind links.
  for setting in lib/jvm.cfg conf/security/java.security conf/logging.properties; do
      if [ -L "$home/$setting" ]; then echo "reads $(dirname "$(readlink -f "$home/$setting")")"; fi
  done
version: '"$program" -version 2>&1'
keywords: boolean case char class default double final float int long new package short this
complaint: "error:"
tidy:
  - ['import java\.io\.\*; .*?/\*\*/ ', ""]
  - ['doska\.Driver\.exit', System.exit]
