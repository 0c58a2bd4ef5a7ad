# frozen_string_literal: true

# Under a Windows code page other than UTF-8, Ruby garbles the folder of its main script unless that is ASCII,
# and `require_relative` and `__dir__` fail there. So `kagari run` has this load the game in Ruby's place.
$PROGRAM_NAME = script = File.absolute_path($PROGRAM_NAME.encode(Encoding::UTF_8))
ending = File.binread(script).match(/^__END__\r?(\n|\z)/)
DATA = File.new(script).tap { _1.seek(ending.end(0).to_i) } if ending
load script
exit
