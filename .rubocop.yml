AllCops:
  TargetRubyVersion: 3.1
  NewCops: disable
  SuggestExtensions: false
  Exclude: ['build*/**/*', 'tmp/**/*']

Layout/LineLength:
  Max: 110

# Geometry is arithmetic on several numbers, which these measures count as complexity.
Metrics/AbcSize:
  Max: 40
  Exclude: ['test/**/*']
Metrics/CyclomaticComplexity:
  Max: 12
Metrics/PerceivedComplexity:
  Max: 12
Metrics/MethodLength:
  Max: 25
  CountAsOne: [array, hash, heredoc]
Metrics/BlockLength:
  Max: 40
  CountAsOne: [array, hash, heredoc]
  Exclude: ['bench/suites/*']
Metrics/ClassLength:
  Max: 200
  CountAsOne: [array, hash, heredoc]
  Exclude: ['test/**/*']
Metrics/ModuleLength:
  Max: 200
  CountAsOne: [array, hash, heredoc]
Metrics/ParameterLists:
  Max: 6
  CountKeywordArgs: false

Lint/UnreachableLoop:
  AllowedPatterns: ['Window\.loop'] # A single frame is of use.

Naming/MethodParameterName:
  MinNameLength: 1 # x, y, z
Naming/FileName:
  Exclude: [lib/Win32API.rb] # Programs require it so.
Naming/MethodName:
  Exclude: [lib/dxrubyex.rb, lib/kagari/internal/win32/api.rb] # The originals' names.
Naming/VariableNumber:
  Enabled: false
Naming/AccessorMethodName:
  Enabled: false # DXRuby's names start with get_ and set_.

Style/Documentation:
  AllowedConstants: [Kagari, Internal, DXRuby]
  Exclude: ['test/**/*', 'examples/**/*', 'bench/**/*', 'docs/**/*']
Style/FormatStringToken:
  Enabled: false
Style/NumericPredicate:
  Enabled: false # `x > 0` reads better in geometry, and is faster.
Style/ParallelAssignment:
  Enabled: false # x, y = ...
Style/FrozenStringLiteralComment:
  Exclude: ['examples/**/*'] # Written as a beginner would.
