kagari_module(chains)
