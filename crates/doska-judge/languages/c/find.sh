# Prints facts about a compiler of C or C++.
# The name stays as found: clang is a C++ compiler only when it is called one.
echo "program $found"
home=${real%/*/*}
echo "home $home"
# Never the whole of its home, which may be that of the user.
for folder in bin lib lib64 libexec include "$(uname -m)-conda-linux-gnu"; do echo "reads $home/$folder"; done
for folder in /bin /usr/bin /usr/libexec /usr/include /usr/local/bin /usr/local/include /usr/local/libexec; do
    echo "reads $folder"
done
# A static program starts three times as fast.
case $("$found" -print-file-name=libc.a) in /*) echo "static -static" ;; esac
