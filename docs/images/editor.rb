# frozen_string_literal: true

# Makes editor.png: ruby docs/images/editor.rb
require 'rbconfig'
require 'tmpdir'

# Selects a layer, and rests the pointer on its color.
INPUT = <<~TEXT
  3 mouse 120 186
  4 down M_LBUTTON
  5 up M_LBUTTON
  8 mouse 1150 158
  112 end
TEXT

Dir.mktmpdir do |folder|
  File.write(input = File.join(folder, 'input.txt'), INPUT)
  kagari = File.expand_path('../../exe/kagari', __dir__)
  system(RbConfig.ruby, kagari, 'edit', 'fireworks', '--language', 'en',
         '--headless', '--input', input, '--screenshot', File.join(__dir__, 'editor.png'), exception: true)
end
