# frozen_string_literal: true

require_relative 'debian'

module Release
  # The fonts and the sound font that ship, for machines that have none.
  module Assets
    extend Steps

    FOLDER = File.join(ROOT, 'dist/runtimes/assets')
    # By Debian's package: what each file is called there, and here.
    FILES = {
      'fonts-horai-umefont' => %w[pgo4 tgo4 pmo3 tmo3].to_h { ["ume-#{_1}.ttf", "fonts/ume-#{_1}.ttf"] },
      'csound-soundfont' => { 'sf_GMbank.sf2' => 'sound-font.sf2' }
    }.freeze

    def self.packages = FILES.keys.map { Debian['bookworm'].binary(_1) }

    def self.build
      mkdir_p("#{FOLDER}/fonts")
      packages.each do |package|
        FILES[package.name].each do |name, place|
          install(Dir["#{package.tree}/**/#{name}"].first, "#{FOLDER}/#{place}", mode: 0o644)
        end
      end
      FOLDER
    end
  end
end
