# frozen_string_literal: true

# Makes editor.png: ruby docs/images/editor.rb
require 'rbconfig'
require 'tmpdir'

# Rests the pointer on a parameter, so that its help shows.
INPUT = <<~TEXT
  3 mouse 1100 425
  100 end
TEXT

Dir.mktmpdir do |folder|
  File.write(input = File.join(folder, 'input.txt'), INPUT)
  kagari = File.expand_path('../../exe/kagari', __dir__)
  system(RbConfig.ruby, kagari, 'edit', 'magic_circle', '--language', 'en',
         '--headless', '--input', input, '--screenshot', File.join(__dir__, 'editor.png'), exception: true)
end
