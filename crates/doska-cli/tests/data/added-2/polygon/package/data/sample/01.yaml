input_validator_args:
- --testset
- tests
- --group
- '0'
