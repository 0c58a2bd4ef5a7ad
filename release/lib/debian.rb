# frozen_string_literal: true

require_relative 'steps'

module Release
  # Packages of one Debian release, from the mirror that this system uses. apt checks each file against the
  # signed index. A package stays in the cache at the version that was first fetched.
  class Debian
    include Steps

    KEYRING = '/usr/share/keyrings/debian-archive-keyring.gpg'
    Package = Struct.new(:name, :version, :folder) do
      def tree = File.join(folder, 'tree')
      def upstream_version = version[/\A(?:\d+:)?(?:.*really)?([\d.]*\d)/, 1]
      def archives = Dir["#{folder}/*"] - [tree, "#{folder}/version"]
    end

    def self.[](suite) = (@suites ||= {})[suite] ||= new(suite)

    def initialize(suite)
      @suite = suite
      @state = File.join(CACHE, 'apt', suite)
    end

    # A source package, unpacked with its patches.
    def source(name, upstream_only: false)
      fetch(name, 'sources') do |package|
        version = download(package, 'source', upstream_only ? '--tar-only' : '--download-only')
        if upstream_only
          run('tar', '-xf', *package.archives.grep(/\.tar\.\w+\z/), '--strip-components=1', '-C',
              fresh(package.tree))
        else
          run('dpkg-source', '--no-copy', '--extract', *package.archives.grep(/\.dsc\z/), package.tree)
        end
        version
      end
    end

    # The files of a binary package.
    def binary(name)
      fetch(name, 'packages') do |package|
        download(package, 'download').tap { run('dpkg-deb', '--extract', *package.archives, package.tree) }
      end
    end

    private

    def fetch(name, kind)
      package = Package.new(name, nil, File.join(CACHE, kind, name))
      step("#{kind}/#{name}", @suite) { write("#{package.folder}/version", yield(package)) }
      package.tap { _1.version = File.read("#{package.folder}/version") }
    end

    # A mirror may list a version before it has the files. Then the one before it is taken.
    def download(package, *command)
      update
      found = versions(package.name, command.first == 'source' ? 'showsrc' : 'show').find do |version|
        system(environment, 'apt-get', *command, "#{package.name}=#{version}",
               chdir: fresh(package.folder), %i[out err] => [@log, 'a'])
      end
      found or raise Error, "the mirror has no #{package.name} of Debian #{@suite}: see #{@log}"
    end

    def versions(name, query)
      listed = output('apt-cache', '-o', 'APT::Cache::Only-Source=1', query, name, env: environment)
      listed.scan(/^Version: (.+)/).flatten.uniq.sort do
        system('dpkg', '--compare-versions', _1, 'gt', _2) ? -1 : 1
      end
    end

    def update
      @update ||= locked("apt/#{@suite}") do
        mkdir_p(%w[lists/partial archives/partial parts].map { File.join(@state, _1) })
        write("#{@state}/status", '')
        write("#{@state}/sources.list", sources)
        run('apt-get', 'update', env: environment)
        true
      end
    end

    def sources
      known = output('apt-get', 'indextargets', '--no-release-info', '--format', '$(RELEASE) $(REPO_URI)')
      mirrors = known.lines.to_h(&:split)
      raise Error, 'bin/release needs Debian 12 (bookworm)' unless mirrors['bookworm']

      ['', '-security'].product(%w[deb deb-src]).filter_map do |part, type|
        mirror = mirrors["bookworm#{part}"]
        "#{type} [signed-by=#{KEYRING}] #{mirror} #{@suite}#{part} main\n" if mirror
      end.join
    end

    def environment
      settings = { 'Dir::Etc::sourcelist' => "#{@state}/sources.list", 'Dir::Cache' => @state,
                   'Dir::Etc::sourceparts' => "#{@state}/parts", 'Dir::State::lists' => "#{@state}/lists",
                   'Dir::State::status' => "#{@state}/status", 'APT::Sandbox::User' => Etc.getpwuid.name }
      { 'APT_CONFIG' => write("#{@state}/apt.conf", settings.map { %(#{_1} "#{_2}";\n) }.join) }
    end
  end
end
