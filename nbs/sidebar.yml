website:
  sidebar:
    contents:
      - index.ipynb
      - section: Tutorials
        contents: "tutorials/*.ipynb"
      - troubleshooting.ipynb
      - benchmarks.ipynb
      - comparison.ipynb
      - platforms.ipynb
      - section: Reference
        contents:
          - reference.ipynb
          - api/scoring/08_scorer.ipynb
          - section: Text and tokens
            contents:
              - api/sources/17_source.ipynb
              - api/tokens/06_base.ipynb
              - api/tokens/11_subwords.ipynb
              - api/tokens/10_words.ipynb
              - api/tokens/15_hf.ipynb
              - api/corpus/19_corpus.ipynb
          - section: Batches for PyTorch
            contents:
              - api/batches/13_packed.ipynb
              - api/batches/14_rows.ipynb
              - api/packing/04_mix.ipynb
              - api/batches/03_lm.ipynb
              - api/batches/06_sorted.ipynb
              - api/batches/09_streams.ipynb
              - api/batches/10_token_stream.ipynb
              - api/batches/07_unsort.ipynb
              - api/batches/01_cursor.ipynb
          - section: Data for fastai
            contents:
              - api/learn/loaders/09_factories.ipynb
              - api/learn/loaders/07_block.ipynb
              - api/learn/data/03_scores.ipynb
              - api/learn/loaders/04_lm.ipynb
              - api/learn/loaders/06_sorted.ipynb
          - section: Training
            contents:
              - api/learn/training/03_learner.ipynb
              - api/learn/training/04_predict.ipynb
              - api/learn/training/10_checkpoint.ipynb
              - api/learn/training/00_metrics.ipynb
              - api/learn/training/05_interpret.ipynb
              - api/learn/training/02_check.ipynb
          - section: Workers, errors and commands
            contents:
              - api/03_parallel.ipynb
              - api/00_errors.ipynb
              - api/cli/04_main.ipynb
              - api/07_demo.ipynb
              - api/10_migrate.ipynb
      - section: Guarantees
        contents: "guarantees/*.ipynb"
      - section: Internals
        contents:
          - section: Basics
            contents:
              - api/01_progress.ipynb
              - api/02_worker.ipynb
              - api/09_jobs.ipynb
              - api/04_atomic.ipynb
              - api/05_order.ipynb
              - api/06_saved.ipynb
              - api/08_package.ipynb
          - section: Sources
            contents:
              - api/sources/00_parts.ipynb
              - api/sources/01_utf8.ipynb
              - api/sources/02_remote.ipynb
              - api/sources/03_unpack.ipynb
              - api/sources/04_files.ipynb
              - api/sources/05_finding.ipynb
              - api/sources/06_guess.ipynb
              - api/sources/07_decoding.ipynb
              - api/sources/08_text.ipynb
              - api/sources/09_csv.ipynb
              - api/sources/10_json_lines.ipynb
              - api/sources/11_json.ipynb
              - api/sources/12_tar.ipynb
              - api/sources/13_excel.ipynb
              - api/sources/14_parquet.ipynb
              - api/sources/15_tables.ipynb
              - api/sources/16_reader.ipynb
              - api/sources/18_examples.ipynb
          - section: Tokens
            contents:
              - api/tokens/00_rules.ipynb
              - api/tokens/01_fingerprint.ipynb
              - api/tokens/02_chunks.ipynb
              - api/tokens/03_truncation.ipynb
              - api/tokens/04_driver.ipynb
              - api/tokens/05_encoder.ipynb
              - api/tokens/07_table.ipynb
              - api/tokens/08_wordwise.ipynb
              - api/tokens/09_splitter.ipynb
              - api/tokens/19_training.ipynb
              - api/tokens/12_seams.ipynb
              - api/tokens/13_reference.ipynb
              - api/tokens/14_engines.ipynb
              - api/tokens/16_stored.ipynb
              - api/tokens/17_chat.ipynb
              - api/tokens/18_examples.ipynb
          - section: Corpus
            contents:
              - api/corpus/00_ids.ipynb
              - api/corpus/01_sums.ipynb
              - api/corpus/02_manifest.ipynb
              - api/corpus/03_cache.ipynb
              - api/corpus/04_folder.ipynb
              - api/corpus/05_origins.ipynb
              - api/corpus/06_store.ipynb
              - api/corpus/20_views.ipynb
              - api/corpus/21_live.ipynb
              - api/corpus/07_mapped.ipynb
              - api/corpus/08_sharded.ipynb
              - api/corpus/09_writer.ipynb
              - api/corpus/10_content.ipynb
              - api/corpus/11_shares.ipynb
              - api/corpus/12_build.ipynb
              - api/corpus/13_append.ipynb
              - api/corpus/14_unique.ipynb
              - api/corpus/27_sides.ipynb
              - api/corpus/15_formats.ipynb
              - api/corpus/16_token_files.ipynb
              - api/corpus/17_export.ipynb
              - api/corpus/18_documents.ipynb
              - api/corpus/22_blocks.ipynb
              - api/corpus/23_show.ipynb
              - api/corpus/24_kept.ipynb
              - api/corpus/25_fetch.ipynb
              - api/corpus/26_remote.ipynb
          - section: Batches
            contents:
              - api/batches/00_ranks.ipynb
              - api/batches/02_feed.ipynb
              - api/batches/04_plan.ipynb
              - api/batches/05_padding.ipynb
              - api/batches/08_shares.ipynb
              - api/batches/11_loops.ipynb
              - api/batches/12_collate.ipynb
              - api/batches/15_weighted.ipynb
          - section: Packing
            contents:
              - api/packing/00_order.ipynb
              - api/packing/01_layout.ipynb
              - api/packing/02_fit.ipynb
              - api/packing/03_turns.ipynb
              - api/packing/05_plan.ipynb
          - section: Models
            contents:
              - api/models/00_units.ipynb
              - api/models/01_losses.ipynb
              - api/models/02_encoder.ipynb
              - api/models/03_features.ipynb
              - api/models/04_task.ipynb
              - api/models/05_causal.ipynb
              - api/models/06_rows.ipynb
              - api/models/07_lstm.ipynb
              - api/models/08_portable.ipynb
              - api/models/09_onnx.ipynb
          - section: fastai
            contents:
              - api/learn/00_compat.ipynb
              - api/learn/01_arguments.ipynb
              - api/learn/02_moved.ipynb
              - api/learn/data/00_tokenizers.ipynb
              - api/learn/data/01_rows.ipynb
              - api/learn/data/02_items.ipynb
              - api/learn/data/04_classes.ipynb
              - api/learn/data/05_frames.ipynb
              - api/learn/data/06_targets.ipynb
              - api/learn/data/10_repeats.ipynb
              - api/learn/data/07_splits.ipynb
              - api/learn/data/11_roles.ipynb
              - api/learn/data/08_columns.ipynb
              - api/learn/data/09_arrays.ipynb
              - api/learn/loaders/00_display.ipynb
              - api/learn/loaders/01_gather.ipynb
              - api/learn/loaders/02_base.ipynb
              - api/learn/loaders/03_pipelines.ipynb
              - api/learn/loaders/05_padding.ipynb
              - api/learn/loaders/08_assembly.ipynb
              - api/learn/training/01_stock_metrics.ipynb
              - api/learn/training/06_report.ipynb
              - api/learn/training/07_bodies.ipynb
              - api/learn/training/08_weights.ipynb
              - api/learn/training/09_language.ipynb
              - api/learn/training/11_portable.ipynb
              - api/learn/training/12_recipe.ipynb
              - api/learn/training/13_reading.ipynb
          - section: Scoring
            contents:
              - api/scoring/00_files.ipynb
              - api/scoring/01_network.ipynb
              - api/scoring/02_embeddings.ipynb
              - api/scoring/03_linear.ipynb
              - api/scoring/04_folds.ipynb
              - api/scoring/05_ridges.ipynb
              - api/scoring/06_model.ipynb
              - api/scoring/07_fitting.ipynb
          - section: Commands
            contents:
              - api/cli/00_reading.ipynb
              - api/cli/01_corpora.ipynb
              - api/cli/02_output.ipynb
              - api/cli/03_models.ipynb
              - api/cli/05_where.ipynb
              - api/cli/06_predictors.ipynb
              - api/cli/07_streaming.ipynb
