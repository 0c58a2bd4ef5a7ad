# frozen_string_literal: true

# Under a Windows code page other than UTF-8, Ruby garbles the path of its main script unless that is ASCII.
# Then `require_relative` and `__dir__` fail, or it cannot be opened. So `kagari run` has this load it.
script = $PROGRAM_NAME
ending = File.binread(script).match(/^__END__\r?(\n|\z)/)
DATA = File.new(script).tap { _1.seek(ending.end(0).to_i) } if ending
load script
exit
