validators: testlib
has_one_answer: true
input_file: input.txt
output_file: null
scoring:
  name: ''
  is_shown: false
  total: sum
  max: null
  stops_on_reject: false
  accepts: all
  requires: []
  tests: []
  groups:
  - name: '0'
    is_shown: true
    total: sum
    max: null
    stops_on_reject: false
    accepts: all
    requires: []
    tests:
    - test: sample/01
      points: 0.0
      if_rejected: 0.0
    groups: []
  - name: '1'
    is_shown: true
    total: all_or_nothing
    max: null
    stops_on_reject: true
    accepts: all
    requires:
    - '0'
    tests:
    - test: secret/02
      points: 5.0
      if_rejected: 0.0
    groups: []
