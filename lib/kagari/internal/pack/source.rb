# frozen_string_literal: true

module Kagari
  module Internal
    module Pack
      # What a Ruby file asks for, as far as reading it can tell. Nothing of a game is run to pack it.
      class Source
        # A `require`. It is +certain+ if the file cannot be loaded without it.
        class Request
          attr_reader :feature, :line

          def initialize(feature, line, relative:, certain:)
            @feature = feature
            @line = line
            @relative = relative
            @certain = certain
          end

          def relative? = @relative
          def certain? = @certain
        end

        CALL = /(?:(?<![\w.:@$'"])|(?<=Kernel\.))(?<method>require_relative|require|autoload)(?=[ \t('"])/
        LITERAL = /(?<quote>['"])(?<feature>(?:(?!#\{)[^'"])+)\k<quote>(?![ \t]*[+%])/
        REQUEST = /#{CALL}[ \t]*\(?[ \t]*(?::\w+[ \t]*,[ \t]*)?(?:#{LITERAL}|(?<computed>[^\s=]))/
        ALONE = /\Arequire(_relative)?[ \t(]*(['"])[^'"]+\2[ \t)]*(;|#|\z)/
        # What may stand before a call on its line: anything but the start of a comment or an open string.
        CODE = /\A(?:[^'"#]|'[^']*'|"[^"]*")*\z/
        # Where such a name is plainly the path of a file, it is not that of a library.
        PATH = %r{__dir__|__FILE__|File\.|['"]\.{1,2}/}

        # As UTF-8, without its comment lines.
        attr_reader :text

        def initialize(path)
          text = File.read(path, mode: 'rb:UTF-8')
          text = text.encode('UTF-8', 'CP932', invalid: :replace, undef: :replace) unless text.valid_encoding?
          code = text.delete_prefix("\uFEFF").delete("\r\0").partition(/^__END__$/).first
          @text = code.gsub(/^=begin.*?^=end/m) { "\n" * _1.count("\n") }.gsub(/^[ \t]*#.*/, '')
        end

        def requests
          guarded = text.match?(/rescue\b.*\b(LoadError|ScriptError|Exception)\b/)
          calls.filter_map do |call, line, number|
            feature = call[:feature]&.gsub(/\\+/, '/') or next
            relative = call[:method] == 'require_relative'
            Request.new(feature, number, relative:, certain: !guarded && line.match?(ALONE))
          end
        end

        # Whether it requires a library whose name is only known when it runs.
        def computes_a_name?
          calls.any? { |call, line| call[:computed] && call[:method] == 'require' && !line.match?(PATH) }
        end

        private

        def calls
          @calls ||= text.each_line(chomp: true).with_index(1).flat_map do |line, number|
            next [] unless line.include?('require') || line.include?('autoload')

            found = []
            line.scan(REQUEST) { found << Regexp.last_match }
            found.select { _1.pre_match.match?(CODE) }.map { [_1, line, number] }
          end
        end
      end
    end
  end
end
