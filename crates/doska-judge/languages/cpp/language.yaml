like: c
name: C++
order: 2
extensions: [cpp, cc, cxx, c++]
install: {apt: g++, brew: gcc, conda: gxx}
programs: [g++, clang++, c++]
keywords: and auto bool case char class const default delete double float int long new operator or short signed string struct template this union
tidy:
  - ['(?m)^(In file included|\s+) from (\./)?(function\.cpp|header\.hpp|<command-line>).*\n', ""]
  - ['(?m)^function\.cpp: (In|At) .*\n', ""]
  - ['(?m)^function\.cpp:[\d:]+ (error: .*)(\n\s.*)*', "solution.cpp: the function cannot be called as the one in the starter code is: $1"]
  - ['(doska_driver|doska_own)::', ""]
