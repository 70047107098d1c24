// Keeps the build the same in every folder.
const { SwcJsMinimizerRspackPlugin } = require('@rspack/core');

module.exports = {
  optimization: {
    // The default ids and hashes are made from paths.
    moduleIds: 'natural',
    chunkIds: 'natural',
    realContentHash: true,
    // By default, short names are picked by counting letters while those paths are still in the text.
    minimizer: [new SwcJsMinimizerRspackPlugin({ minimizerOptions: { mangle: { disableCharFreq: true } } })],
  },
};
