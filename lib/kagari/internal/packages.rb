# frozen_string_literal: true

module Kagari
  module Internal
    # The table in packages.txt: which system package gives what.
    module Packages
      TABLE = File.expand_path('../../../packages.txt', __dir__.to_s)

      # In the order of the table's columns.
      INSTALLERS = {
        'Debian, Ubuntu' => 'sudo apt install',
        'Fedora' => 'sudo dnf install',
        'macOS' => 'brew install',
        'MSYS2' => 'pacman -S'
      }.freeze

      # One row of the table.
      class Need
        attr_reader :name, :uses, :probe

        def initialize(name, uses, probe, *columns)
          @name = name
          @uses = uses.split(',')
          @probe = probe
          @packages = INSTALLERS.keys.zip(columns).to_h
        end

        def packages(system) = @packages.fetch(system).to_s.split(',') - ['-']
      end

      class << self
        def all
          rows = File.readlines(TABLE, encoding: 'UTF-8').grep_v(/\A\s*(#|\z)/).map(&:split)
          rows.map { |row| Need.new(row.fetch(0), row.fetch(1), row.fetch(2), *row.drop(3)) }
        end

        def named(*names) = all.select { |need| names.include?(need.name) }
        def to_build = all.select { |need| need.uses.include?('build') }

        # The command that installs +needs+, for each system that has packages for them.
        def advice(needs)
          INSTALLERS.filter_map do |system, installer|
            packages = needs.flat_map { |need| need.packages(system) }.uniq
            packages = packages.map { |package| msys2_name(package) } if system == 'MSYS2'
            "#{"#{system}:".ljust(16)}#{installer} #{packages.join(' ')}" if packages.any?
          end
        end

        def program?(name)
          folders = ENV.fetch('PATH', '').split(File::PATH_SEPARATOR)
          folders.product([name, "#{name}.exe"]).any? { |folder, file| File.executable?("#{folder}/#{file}") }
        end

        private

        def msys2_name(package) = "#{ENV.fetch('MINGW_PACKAGE_PREFIX', 'mingw-w64-ucrt-x86_64')}-#{package}"
      end
    end
  end
end
