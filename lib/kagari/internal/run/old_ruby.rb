# frozen_string_literal: true

module Kagari
  module Internal
    module Run
      # Knows the errors that come of what Ruby 2 allowed, and the cure for each.
      module OldRuby
        CONSTANTS = {
          'Fixnum' => 'Integer', 'Bignum' => 'Integer', 'TRUE' => 'true', 'FALSE' => 'false', 'NIL' => 'nil',
          'TimeoutError' => 'Timeout::Error', 'Random::DEFAULT' => 'Random',
          'Struct::Passwd' => 'Etc::Passwd'
        }.freeze

        # By the receiver, or its class, and the method.
        METHODS = {
          /\A(File|Dir|FileTest)\.exists\?\z/ => 'write exist? in its place',
          /\AURI\.(escape|encode)\z/ => 'write URI::DEFAULT_PARSER.escape',
          /\AURI\.(unescape|decode)\z/ => 'write URI::DEFAULT_PARSER.unescape',
          /\A(IO|File|StringIO)#(lines|bytes|chars)\z/ => 'write each_line, each_byte or each_char',
          /\A(Hash#|ENV\.)index\z/ => 'write key in its place',
          /\ABigDecimal\.new\z/ => 'write BigDecimal(...)',
          /\AThread\.exclusive\z/ => 'use a Mutex',
          /\A(?!NilClass).*[#.](un)?(taint|trust)(ed\?)?\z/ => 'delete the call',
          /#=~\z/ => 'call to_s on the left side first'
        }.freeze

        MESSAGES = {
          /tried to create Proc object without a block/ =>
            "let Proc.new take the method's block; give the method a &block parameter, and use that",
          /lambda method requires a literal block/ => 'allowed lambda(&block); use the block itself',
          /class variable access from toplevel/ => 'allowed @@variables outside a class; use a $global',
          /class variable \S+ of .* is overtaken by/ =>
            'allowed this; set the @@variable in the parent class before the child does',
          /Tried to load unspecified class|Unknown alias|Alias parsing was not enabled/ =>
            'let YAML.load make any object; for your own files, write YAML.unsafe_load(_file)',
          /`SortedSet` class has been extracted/ => 'had SortedSet; run `gem install sorted_set`',
          %r{No such file or directory @ rb_sysopen - https?://} => 'let `open` fetch a URL; write URI.open',
          /Invalid yield/ => 'allowed `yield` outside a method; pass a block by name',
          /_\d is reserved for numbered parameter/ => 'allowed names such as _1; rename it'
        }.freeze

        # Each is a gem of its own now, on some of the Rubies from 3.1 on, or under Bundler.
        LIBRARIES = %w[
          abbrev base64 benchmark bigdecimal cgi cmath csv curses dbm drb e2mmap fiddle gdbm getoptlong iconv
          logger mathn matrix mutex_m net/ftp net/imap net/pop net/smtp net/telnet nkf observer ostruct prime
          pstore racc readline rexml rinda rss scanf sdbm shell sync syslog thwait tk tracer webrick xmlrpc
        ].to_h { [_1, _1.tr('/', '-')] }.merge('kconv' => 'nkf', 'yaml/store' => 'pstore').freeze

        KEYWORDS = 'took a last Hash argument for keywords; if this call passes one, write ** before it'
        TAKE_OPTIONS = %w[open initialize read readlines foreach write binwrite gets each_line encode].freeze
        SHIFT_JIS = 'if this script is Shift_JIS, put `# encoding: cp932` on its first line'

        class << self
          def advice_for(error)
            message = error.message.b
            return SHIFT_JIS if error.is_a?(SyntaxError) && message.match?(/invalid multibyte/)

            habit = removed_name(error) || library(error) ||
                    MESSAGES.find { |sign, _| message.match?(sign) }&.last ||
                    (KEYWORDS if keywords?(error, message))
            "Ruby 2 #{habit}" if habit
          end

          private

          def removed_name(error)
            return unless error.is_a?(NameError) && error.name

            error.is_a?(NoMethodError) ? removed_method(error) : removed_constant(error)
          rescue ArgumentError
            nil # An error that the game made itself has no receiver.
          end

          def removed_constant(error)
            old = ["#{error.receiver}::#{error.name}", error.name.to_s].find { CONSTANTS.key?(_1) }
            "had #{old}, which is gone; write #{CONSTANTS.fetch(old)}" if old
          end

          def removed_method(error)
            call = case (receiver = error.receiver)
                   when Module, ENV then "#{receiver}.#{error.name}"
                   when Kernel then "#{receiver.class}##{error.name}"
                   end
            cure = METHODS.find { |sign, _| call&.match?(sign) }&.last
            "had #{call}, which is gone; #{cure}" if cure
          end

          def library(error)
            path = error.path&.delete_suffix('.rb') if error.is_a?(LoadError)
            gem = path && (LIBRARIES[path] || LIBRARIES[path[%r{\A[^/]*}].to_s])
            "came with #{path}; run `gem install #{gem}`, and name it in the Gemfile if there is one" if gem
          end

          def keywords?(error, message)
            place = error.backtrace_locations&.first or return false
            if message.match?(/no implicit conversion of Hash into (Integer|String)/)
              return TAKE_OPTIONS.include?(place.base_label.to_s)
            end

            counts = message.match(/wrong number of arguments \(given (\d+), expected (?:\d+\.\.)?(\d+)/)
            counts && counts[1].to_i == counts[2].to_i + 1 && takes_keywords?(place)
          end

          def takes_keywords?(place)
            name = place.base_label.to_s
            ObjectSpace.each_object(Module).any? do |owner|
              next unless owner.method_defined?(name, false) || owner.private_method_defined?(name, false)

              method = owner.instance_method(name)
              method.source_location&.first(2) == [place.path, place.lineno] &&
                method.parameters.any? { |kind, _| %i[key keyreq keyrest].include?(kind) }
            end
          end
        end
      end
    end
  end
end
