# frozen_string_literal: true

module Kagari
  module Internal
    module Packed
      # What a browser does not have. Ruby's own errors for these name no cause.
      module BrowserLimits
        LACKS = { threads: 'a browser has no threads; use a Fiber',
                  sockets: 'a browser has no sockets',
                  programs: 'a browser cannot start another program' }.freeze
        NETWORK = %r{\A(socket|openssl|open-uri|resolv|ipaddr|drb|net/\w+)(/|\.rb\z|\.so\z|\z)}

        class << self
          def lack_for(feature) = (LACKS.fetch(:sockets) if feature.match?(NETWORK))

          def install
            %i[new start fork].each { refuse(Thread.singleton_class, _1, :threads, "Thread.#{_1}") }
            refuse(Ractor.singleton_class, :new, :threads, 'Ractor.new')
            refuse(IO.singleton_class, :popen, :programs, 'IO.popen')
            %i[spawn exec].each { refuse(Process.singleton_class, _1, :programs, "Process.#{_1}") }
            [Kernel, Kernel.singleton_class].each do |owner|
              %i[spawn exec `].each { refuse(owner, _1, :programs) }
              # As for a command that is not installed. Many games only clear a console with it.
              replace(owner, :system) { warn("system: #{LACKS.fetch(:programs)}", uplevel: 2) }
            end
          end

          private

          def refuse(owner, name, lack, shown = name.to_s)
            replace(owner, name) { raise NotImplementedError, "#{shown}: #{LACKS.fetch(lack)}", caller(2) }
          end

          def replace(owner, name)
            owner.remove_method(name)
            owner.define_method(name) { |*_arguments| yield }
            owner.send(:private, name) if owner == Kernel
          end
        end
      end
    end
  end
end
