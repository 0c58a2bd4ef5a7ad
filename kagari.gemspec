# frozen_string_literal: true

require_relative 'lib/kagari/version'
require_relative 'lib/kagari/internal/packages'

packages = Kagari.const_get(:Internal)::Packages

Gem::Specification.new do |spec|
  spec.name = 'kagari'
  spec.version = Kagari::VERSION
  spec.summary = 'A 2D game engine with particle effects and jointed creatures, which runs DXRuby programs'
  spec.authors = ['The Kagari authors']
  spec.license = 'MIT'
  spec.required_ruby_version = '>= 3.1'

  patterns = %w[{cmake,exe,ext,include,lib,sig,src}/**/* docs/**/*.md README*.md CMakeLists.txt LICENSE
                packages.txt]
  spec.files = Dir.glob(patterns, File::FNM_DOTMATCH, base: __dir__).select { File.file?("#{__dir__}/#{_1}") }
  spec.bindir = 'exe'
  spec.executables = ['kagari']
  spec.extensions = ['ext/kagari/extconf.rb']

  spec.requirements = packages.to_build.map(&:name)
  spec.metadata['msys2_mingw_dependencies'] = packages.to_build.flat_map { _1.packages('MSYS2') }.join(' ')
  spec.post_install_message = <<~TEXT
    Kagari draws Japanese with the system's fonts, and plays MIDI with its sound font.
    `kagari doctor` says whether it found them. To install them:
    #{packages.advice(packages.named('gothic', 'mincho', 'latin', 'sound-font')).map { "  #{_1}" }.join("\n")}
  TEXT
end
